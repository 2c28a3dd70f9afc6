// A tool's arguments from JSON, and its output and chunks to JSON.

package toolbridge.tools

import kotlinx.serialization.KSerializer
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import toolbridge.wire.exact
import toolbridge.wire.mapNumbers

/** Ends a call with a code other than `tool_error`. */
internal class ToolFailure(val code: String, override val message: String) : Exception(message)

// A catalog's definition of the tool may have more properties than the class.
private val toolJson = Json {
    ignoreUnknownKeys = true
    encodeDefaults = true
}
private val ZERO_FRACTION = Regex("""\.0+$""")

internal fun <A> decodeArguments(serializer: KSerializer<A>, arguments: JsonObject): A = try {
    toolJson.decodeFromJsonElement(serializer, arguments)
} catch (_: IllegalArgumentException) {
    // To JSON Schema 5.0 is an integer, so the backend lets it through. The library does not.
    val whole = arguments.mapNumbers { it.replace(ZERO_FRACTION, "") }
    try {
        toolJson.decodeFromJsonElement(serializer, whole)
    } catch (error: IllegalArgumentException) {
        throw ToolFailure("tool_error", "The arguments do not fit the tool: ${firstLineOf(error)}")
    }
}

/** [what] names the value in an error. */
internal fun <T> encodeValue(serializer: KSerializer<T>, value: T, what: String): String = try {
    val element = when (value) {
        Unit -> JsonNull
        is JsonElement -> value
        else -> toolJson.encodeToJsonElement(serializer, value)
    }
    val text = exact(element).toString()
    require(Charsets.UTF_8.newEncoder().canEncode(text)) { "it holds half of a surrogate pair" }
    text
} catch (error: Exception) {
    throw ToolFailure("invalid_output", "$what is not JSON: ${firstLineOf(error)}")
} catch (_: StackOverflowError) {
    throw ToolFailure("invalid_output", "$what is nested without end.")
}

/** The library's further lines quote the value, which a conversation's members must not read. */
private fun firstLineOf(error: Exception) = error.message.orEmpty().lineSequence().first()
