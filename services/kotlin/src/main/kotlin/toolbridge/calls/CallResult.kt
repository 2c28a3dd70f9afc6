package toolbridge.calls

import kotlinx.serialization.Serializable
import kotlinx.serialization.json.encodeToJsonElement
import okio.utf8Size
import toolbridge.CallError
import toolbridge.Denied
import toolbridge.Refused
import toolbridge.tools.ToolFailure
import toolbridge.wire.clip
import toolbridge.wire.raw
import toolbridge.wire.wireJson

@Serializable
internal class Attachment(val mimeType: String, val data: String)

/** What a `result` frame says. [output] is JSON text. */
@Serializable
internal data class CallResult(
    val output: String = "null",
    val error: CallError? = null,
    val summary: String? = null,
    val attachments: List<Attachment> = emptyList(),
    val files: List<String> = emptyList(),
    val chunkCount: Int? = null,
) {
    /** As the backend counts it against its limit. */
    fun size() = output.utf8Size() + if (attachments.isEmpty()) 0 else wireJson.encodeToString(attachments).utf8Size()

    fun fields() = arrayOf(
        if (error == null) "output" to raw(output) else "error" to wireJson.encodeToJsonElement(error),
        "summary" to summary,
        "attachments" to attachments.ifEmpty { null }?.let { wireJson.encodeToJsonElement(it) },
        "files" to files.ifEmpty { null },
        "chunk_count" to chunkCount,
    )
}

internal fun failure(code: String, message: String) = CallResult(error = CallError(code, clip(message)))

internal fun interruption() =
    failure("interrupted", "The device stopped while the tool was running, so it may have had an effect.")

internal fun failureOfTool(error: Throwable): CallResult {
    val code = when (error) {
        is ToolFailure -> error.code
        is Denied -> "denied"
        is NotImplementedError -> "not_implemented"
        else -> "tool_error"
    }
    return failure(code, error.message ?: error.javaClass.name)
}

/** For a tool that ran, when the backend will not take [what] it made. */
internal fun failureAfter(refusal: Refused, what: String) = failure(
    if (refusal.code == "too_large" || refusal.code == "quota_exceeded") "too_large" else "tool_error",
    "The tool ran, but its $what was refused as ${refusal.code}: ${refusal.message}",
)
