package toolbridge

import kotlinx.coroutines.flow.Flow
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import toolbridge.chat.follow
import toolbridge.link.Gateway
import toolbridge.wire.InstantAsText
import toolbridge.wire.exact
import toolbridge.wire.frame
import toolbridge.wire.newId
import toolbridge.wire.read
import java.time.Instant

/** A chat. It works over HTTP, whether or not [Device.run] is active. */
public class Conversation internal constructor(public val id: String, private val gateway: Gateway) {
    /** All the messages, again at each change. It goes on through outages while it is collected. */
    public val messages: Flow<List<Message>> = follow(gateway, id)

    /**
     * Returns the message's id once the backend has stored it. Sending an [id] again changes nothing.
     * Only the agent sees [context]. [agent] counts in a conversation's first message.
     */
    public suspend fun send(
        text: String,
        files: List<FileInfo> = emptyList(),
        context: JsonElement? = null,
        agent: String? = null,
        id: String = newId(),
    ): String {
        context?.let(::exact) // refuses NaN and infinities
        val newer = listOf("files" to files.map { it.id }.ifEmpty { null }, "context" to context, "agent" to agent)
        newer.find { it.second != null }?.let { gateway.requireLevel2("a message's ${it.first}") }
        ask("message", "id" to id, "text" to text, *newer.toTypedArray())
        return id
    }

    /** Stops the current turn. */
    public suspend fun stop() {
        ask("stop", "stop_id" to newId())
    }

    /** Has the last message answered anew, and returns the new reply's id. Tools may run again. */
    public suspend fun regenerate(): String {
        gateway.requireLevel2("regenerating a reply")
        return ask("regenerate", "id" to newId())["reply_id"].read()
    }

    public suspend fun rename(title: String): ConversationInfo {
        gateway.requireLevel2("renaming a conversation")
        return ask("rename_conversation", "title" to title)["conversation"].read()
    }

    /** Empties the conversation and takes it off the list, if the user is its only member. */
    public suspend fun delete() {
        gateway.requireLevel2("deleting a conversation")
        ask("delete_conversation")
    }

    private suspend fun ask(type: String, vararg fields: Pair<String, Any?>) =
        gateway.ask(frame(type, "conversation_id" to id, *fields))
}

@Serializable
@ConsistentCopyVisibility
public data class ConversationInfo internal constructor(
    val id: String,
    val title: String,
    val agent: String,
    @Serializable(InstantAsText::class) val updatedAt: Instant,
)

/** Pass [cursor] back for the next page. The last page has none. */
@Serializable
@ConsistentCopyVisibility
public data class ConversationPage internal constructor(
    val conversations: List<ConversationInfo>,
    val cursor: String? = null,
)
