package toolbridge.link

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.delay
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import toolbridge.Call
import toolbridge.Refused
import toolbridge.wire.Frame
import toolbridge.wire.read
import toolbridge.wire.readOrNull
import toolbridge.wire.unavailable
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

// Short, because an install counts as online while its poll is held, and is then not woken.
private const val WAIT_SECONDS = 10
private val REREAD_AFTER = 20.seconds
private const val LARGE_PAGE_CHARS = 100_000

@Serializable
private class Page(val calls: List<JsonElement>, val cursor: String? = null, val toolsTag: String? = null)

/** One request for each frame, and long polls for calls. */
internal class PollingLink(private val gateway: Gateway, private val token: String) : Link {
    private val unauthorized = CompletableDeferred<Refused>()

    override suspend fun serve(hello: Frame, listener: Listener): Nothing {
        val welcome = try {
            gateway.post(hello, token)
        } catch (refusal: Refused) {
            if (refusal.code != "not_found") throw refusal
            throw Refused(refusal.code, "${refusal.message} $CHECK_THE_PATH")
        }
        listener.welcomed(welcome.read())
        firstOf<Nothing>({ poll(listener) }, { throw unauthorized.await() })
    }

    override suspend fun request(frame: Frame): Frame = try {
        gateway.post(frame, token)
    } catch (refusal: Refused) {
        if (refusal.code == "unauthorized") unauthorized.complete(refusal) // without waiting for the poll
        throw refusal
    }

    private suspend fun poll(listener: Listener): Nothing {
        var page = fetch(listener, after = null, wait = 0)
        val toolsTag = page.toolsTag
        while (page.calls.isNotEmpty()) page = fetch(listener, page.cursor, wait = 0)
        listener.caughtUp()
        var readAllAt = Moment()
        while (page.toolsTag == toolsTag) {
            // If Redis lost its last writes, calls are open again that no cursor would show.
            // After a large page more are waiting, and reading all now would bring some twice.
            val readsAll = readAllAt.age > REREAD_AFTER && page.calls.toString().length < LARGE_PAGE_CHARS
            page = if (readsAll) fetch(listener, after = null, wait = 0) else fetch(listener, page.cursor, WAIT_SECONDS)
            if (readsAll) readAllAt = Moment()
        }
        throw unavailable("The backend needs the tools declared again.")
    }

    private suspend fun fetch(listener: Listener, after: String?, wait: Int): Page {
        val url = gateway.url("device", "calls").addQueryParameter("wait", "$wait")
        after?.let { url.addQueryParameter("after", it) }
        while (true) {
            try {
                val page = gateway.json(gateway.request(url), token).read<Page>()
                page.calls.mapNotNull { it.readOrNull<Call>() }.forEach(listener::heard)
                return page
            } catch (refusal: Refused) {
                if (refusal.code != "rate_limited") throw refusal
            }
            delay(100.milliseconds)
        }
    }
}
