package toolbridge.tools

import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.collectIndexed
import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.KSerializer
import kotlinx.serialization.builtins.serializer
import kotlinx.serialization.descriptors.capturedKClass
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.encodeToJsonElement
import toolbridge.Remember
import toolbridge.ToolContext
import toolbridge.ToolOptions
import toolbridge.wire.inSeconds
import toolbridge.wire.objectOf
import toolbridge.wire.type
import toolbridge.wire.wireJson

private val NAME = Regex("[A-Za-z0-9_][A-Za-z0-9_.-]{0,127}")

/** A tool's declaration, and its function with JSON text on the outside. */
internal class Tool private constructor(
    val name: String,
    description: String,
    private val options: ToolOptions,
    arguments: KSerializer<*>,
    outputSchema: JsonObject?,
    val streams: Boolean,
    val run: suspend (context: ToolContext, emit: suspend (chunk: String) -> Unit) -> String,
) {
    private val parameters = options.parameters ?: schemaOf(arguments.descriptor)

    init {
        require(NAME.matches(name)) { "A tool's name has up to 128 letters, digits, _, . and -, unlike \"$name\"." }
        require(options.parameters != null || parameters.type == "object") {
            "The arguments of $name must be a serializable class, a JsonObject, or Unit for none."
        }
    }

    val declaration = objectOf(
        "name" to name,
        "description" to description,
        "parameters" to parameters,
        "output_schema" to outputSchema,
        "instructions" to options.instructions,
        "consent" to options.consent?.let { wireJson.encodeToJsonElement(it) },
        "idempotent" to options.idempotent,
        "timeout" to options.timeout?.inSeconds(),
        "lease" to options.lease?.inSeconds(),
        "attempts" to options.attempts,
        "mode" to options.mode?.name?.lowercase(),
        "tags" to options.tags,
    )

    /** What a backend at [level] would ignore in silence, so that the tool must not be offered there. */
    fun missingAt(level: Int): String? = when {
        level >= 2 -> null
        options.attempts != null -> "attempts"
        options.consent?.run { remember != Remember.TOOL || rememberFor != null } == true -> "remember and rememberFor"
        else -> null
    }

    companion object {
        @OptIn(ExperimentalSerializationApi::class)
        fun <A, R> returning(
            name: String,
            description: String,
            options: ToolOptions,
            arguments: KSerializer<A>,
            output: KSerializer<R>,
            body: suspend ToolContext.(A) -> R,
        ): Tool {
            require(output.descriptor.capturedKClass != Flow::class) { "$name returns a Flow. Use streamingTool." }
            val hasOutput = output.descriptor.serialName.removeSuffix("?") != Unit.serializer().descriptor.serialName
            val outputSchema = if (hasOutput) schemaOf(output.descriptor).takeIf { it.isNotEmpty() } else null
            return Tool(name, description, options, arguments, outputSchema, streams = false) { context, _ ->
                encodeValue(output, context.body(decodeArguments(arguments, context.call.arguments)), "The output")
            }
        }

        fun <A, C> streaming(
            name: String,
            description: String,
            options: ToolOptions,
            arguments: KSerializer<A>,
            chunk: KSerializer<C>,
            body: suspend ToolContext.(A) -> Flow<C>,
        ) = Tool(name, description, options, arguments, null, streams = true) { context, emit ->
            val values = context.body(decodeArguments(arguments, context.call.arguments))
            values.collectIndexed { index, value -> emit(encodeValue(chunk, value, "Chunk ${index + 1}")) }
            "null"
        }
    }
}
