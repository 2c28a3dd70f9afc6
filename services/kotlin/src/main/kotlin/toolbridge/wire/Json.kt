// JSON whose numbers keep every digit.
@file:OptIn(ExperimentalSerializationApi::class)

package toolbridge.wire

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNamingStrategy
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.JsonUnquotedLiteral
import kotlinx.serialization.json.decodeFromJsonElement
import toolbridge.Refused

private const val DEEPEST = 500
private val NUMBER = Regex("""-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?""")

/** For the SDK's own classes. Unknown fields are ignored, and an unknown choice reads as the default. */
internal val wireJson = Json {
    ignoreUnknownKeys = true
    coerceInputValues = true
    namingStrategy = JsonNamingStrategy.SnakeCase
}

/** Null if the text is not a JSON object. */
internal fun parseObject(text: String): JsonObject? = try {
    exact(Json.parseToJsonElement(text)) as? JsonObject
} catch (_: IllegalArgumentException) {
    null
}

/** What cannot be read may be a proxy's page, so it counts as an outage. */
internal inline fun <reified T> JsonElement?.read(): T = try {
    wireJson.decodeFromJsonElement(this ?: JsonNull)
} catch (_: IllegalArgumentException) {
    throw Refused("unavailable", "The backend's answer cannot be read.")
}

internal inline fun <reified T> JsonElement?.readOrNull(): T? = try {
    read<T>()
} catch (_: Refused) {
    null
}

/** JSON text, to be written as it is. */
internal fun raw(text: String): JsonElement = if (text == "null") JsonNull else JsonUnquotedLiteral(text)

/** The library writes a number through a Double unless it is marked as raw. This also refuses NaN. */
internal fun exact(element: JsonElement): JsonElement = element.mapNumbers { number ->
    require(NUMBER.matches(number)) { "JSON has no $number" }
    number
}

internal fun JsonElement.mapNumbers(depth: Int = 0, change: (String) -> String): JsonElement {
    require(depth < DEEPEST) { "it is nested over $DEEPEST levels deep" }
    return when (this) {
        is JsonObject -> JsonObject(mapValues { it.value.mapNumbers(depth + 1, change) })
        is JsonArray -> JsonArray(map { it.mapNumbers(depth + 1, change) })
        JsonNull -> this
        is JsonPrimitive -> if (isString || content == "true" || content == "false") this else raw(change(content))
    }
}

/** An object without the fields that are null. */
internal fun objectOf(vararg fields: Pair<String, Any?>): JsonObject =
    JsonObject(fields.filter { it.second != null }.associate { (name, value) -> name to elementOf(value) })

private fun elementOf(value: Any?): JsonElement = when (value) {
    is JsonElement -> value
    is List<*> -> JsonArray(value.map(::elementOf))
    is Boolean -> JsonPrimitive(value)
    is Number -> JsonPrimitive(value)
    else -> JsonPrimitive(value as String?)
}
