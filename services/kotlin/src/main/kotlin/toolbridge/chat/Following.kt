package toolbridge.chat

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.conflate
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.flowOn
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject
import toolbridge.Message
import toolbridge.link.Gateway
import toolbridge.wire.read
import toolbridge.wire.readOrNull
import kotlin.time.Duration

private const val WAIT_SECONDS = 20

@Serializable
private class Page(val entries: List<JsonObject>, val last: Long)

/** Reads a conversation's log from its start by long polls. Each poll names the last entry read, so none is lost. */
internal fun follow(gateway: Gateway, conversationId: String): Flow<List<Message>> = flow {
    var transcript = Transcript()
    var after = 0L
    var wait = 0
    while (true) {
        val url = gateway.url("device", "conversations", conversationId, "entries")
            .addQueryParameter("after", "$after")
            .addQueryParameter("wait", "$wait")
        val page = gateway.persist(Duration.INFINITE) { gateway.json(gateway.request(url), it).read<Page>() }
        if (page.last < after) { // the conversation has expired, and its numbers start over
            transcript = Transcript()
            after = 0
            wait = 0
            continue
        }
        for (entry in page.entries) {
            after = entry["seq"].read()
            entry.readOrNull<LogEntry>()?.let(transcript::add)
        }
        if (after >= page.last || page.entries.isEmpty()) emit(transcript.messages())
        wait = WAIT_SECONDS
    }
}.distinctUntilChanged().conflate().flowOn(Dispatchers.Default)
