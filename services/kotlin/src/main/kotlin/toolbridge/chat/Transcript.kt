package toolbridge.chat

import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import toolbridge.Call
import toolbridge.FileInfo
import toolbridge.Message
import toolbridge.Message.Role
import toolbridge.Message.Status
import toolbridge.Part

/** An entry of any kind. docs/conversations.md says which fields each kind has. */
@Serializable
internal class LogEntry(
    val kind: String,
    val id: String = "",
    val messageId: String = "",
    val role: String = "",
    val text: String = "",
    val userId: String? = null,
    val files: List<FileInfo> = emptyList(),
    val replyTo: String? = null,
    val type: String = "",
    val data: JsonElement = JsonNull,
    val call: Call? = null,
    val status: String = "",
    val error: String? = null,
    val trigger: String? = null,
    val replaces: String? = null,
)

/** Folds a conversation's log into its messages. It ignores the kinds of entry that it does not know. */
internal class Transcript {
    private val order = ArrayList<String>()
    private val byId = HashMap<String, Message>()
    private val removed = HashSet<String>() // replies whose calls may yet end
    private var currentReply: String? = null

    fun messages() = order.map(byId::getValue)

    fun add(entry: LogEntry) {
        when (entry.kind) {
            "message" -> addMessage(entry)
            "delta" -> addText(entry.messageId, entry.text)
            "part" -> addData(entry.messageId, Part.Data(entry.id, entry.type, entry.data))
            "step" -> entry.call?.let(::addStep)
            "turn" -> addTurn(entry)
            "deleted" -> remove { true }
        }
    }

    private fun addMessage(entry: LogEntry) {
        val old = messageOf(entry.id)
        val isPersons = entry.role == "user"
        // The text differs if it was not streamed, or if its first deltas are no longer in the log.
        val wasStreamed = old.text == entry.text
        val parts = if (wasStreamed) old.parts else old.parts.filter { it !is Part.Text } + Part.Text(entry.text)
        val status = when {
            isPersons -> Status.WAITING

            entry.id == currentReply -> old.status

            // the turn's end follows, and says how it ended
            else -> Status.FINISHED
        }
        val role = if (isPersons) Role.USER else Role.ASSISTANT
        put(Message(entry.id, role, status, parts, entry.userId, entry.files, entry.replyTo ?: old.replyTo))
    }

    private fun addText(id: String, text: String) {
        val last = messageOf(id).parts.lastOrNull() as? Part.Text
        putPart(id, Part.Text(last?.text.orEmpty() + text)) { it === last }
    }

    private fun addData(id: String, part: Part.Data) = putPart(id, part) { it is Part.Data && it.id == part.id }

    private fun addStep(call: Call) {
        if (call.messageId in removed || call.id in removed) return
        // A call that belongs to no reply is a message of its own.
        val reply = byId[call.id] ?: byId[call.messageId]?.takeIf { it.role == Role.ASSISTANT }
            ?: Message(call.id, status = Status.FINISHED).also(::put)
        val known = reply.parts.filterIsInstance<Part.Step>().find { it.call.id == call.id }
        if (call.revision > (known?.call?.revision ?: 0)) putPart(reply.id, Part.Step(call)) { it === known }
    }

    private fun addTurn(entry: LogEntry) {
        currentReply = entry.messageId
        if (entry.replaces != null && entry.messageId !in byId) {
            remove { it.replyTo == entry.replyTo || it.id == entry.replaces }
        }
        val reply = messageOf(entry.messageId).copy(replyTo = entry.replyTo, error = entry.error)
        val changed = when (entry.status) {
            // A turn that starts again writes its reply again, but its calls were made.
            "started" -> reply.copy(status = Status.STREAMING, parts = reply.parts.filterIsInstance<Part.Step>())

            "finished" -> reply.copy(status = Status.FINISHED)

            "stopped" -> reply.copy(status = Status.STOPPED)

            else -> reply.copy(status = Status.FAILED)
        }
        put(changed, isFollowUp = entry.trigger != null)
    }

    private fun messageOf(id: String) = byId[id] ?: Message(id)

    private fun putPart(id: String, part: Part, isReplaced: (Part) -> Boolean) = with(messageOf(id)) {
        put(copy(parts = if (parts.any(isReplaced)) parts.map { if (isReplaced(it)) part else it } else parts + part))
    }

    /** A new reply stands under its question, and a follow-up at the end. */
    private fun put(message: Message, isFollowUp: Boolean = false) {
        val question = byId[message.replyTo]
        if (byId.put(message.id, message) == null) {
            var place = if (question == null || isFollowUp) order.size else order.lastIndexOf(question.id) + 1
            while (place < order.size && byId.getValue(order[place]).replyTo == message.replyTo) place++
            order.add(place, message.id)
        }
        if (question?.status == Status.WAITING) byId[question.id] = question.copy(status = Status.SENT)
    }

    private fun remove(isMeant: (Message) -> Boolean) {
        val ids = byId.filterValues(isMeant).keys
        removed += ids
        byId -= ids
        order -= ids
    }
}
