package toolbridge

import kotlinx.serialization.json.JsonElement

/** A person's message, or a reply. */
@ConsistentCopyVisibility
public data class Message internal constructor(
    val id: String,
    val role: Role = Role.ASSISTANT,
    val status: Status = Status.STREAMING,
    /** In the order in which they happened. */
    val parts: List<Part> = emptyList(),
    val userId: String? = null,
    val files: List<FileInfo> = emptyList(),
    /** The id of the message that a reply answers. */
    val replyTo: String? = null,
    /** Why it is [Status.FAILED]. */
    val error: String? = null,
) {
    val text: String get() = parts.filterIsInstance<Part.Text>().joinToString("") { it.text }

    public enum class Role { USER, ASSISTANT }

    /** A person's message is [WAITING] for its turn, and then [SENT]. The others are a reply's. */
    public enum class Status { WAITING, SENT, STREAMING, FINISHED, STOPPED, FAILED }
}

public sealed interface Part {
    public data class Text(val text: String) : Part

    /** A call to a device, in its latest state. */
    public data class Step(val call: Call) : Part

    /** What the agent emitted, such as a source or a card. */
    public data class Data(val id: String, val type: String, val data: JsonElement) : Part
}
