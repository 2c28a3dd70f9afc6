package toolbridge.link

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import okhttp3.Response
import okhttp3.WebSocket
import okhttp3.WebSocketListener
import okio.utf8Size
import toolbridge.Call
import toolbridge.Refused
import toolbridge.wire.Frame
import toolbridge.wire.Refusal
import toolbridge.wire.Welcome
import toolbridge.wire.frame
import toolbridge.wire.parseObject
import toolbridge.wire.read
import toolbridge.wire.readOrNull
import toolbridge.wire.type
import toolbridge.wire.unavailable
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicLong
import kotlin.time.Duration.Companion.seconds

private const val CLOSE_UNAUTHORIZED = 4401
private const val CLOSE_TOKEN_EXPIRED = 4408
private val PING_AFTER = 10.seconds
private val DEAD_AFTER = 30.seconds

// A result or a chunk that would take the socket's queue past this is posted instead. OkHttp closes a
// socket that has 16 MiB to send. At level 1 nothing tells a slow upload from a dead socket.
private const val QUEUE_BYTES = 8L shl 20
private const val QUEUE_BYTES_AT_LEVEL_1 = 32L shl 10

internal class SocketLink(private val gateway: Gateway, private val token: String) : Link {
    private val incoming = Channel<String>(Channel.UNLIMITED)
    private val replies = ConcurrentHashMap<Long, CompletableDeferred<Frame>>()
    private val refs = AtomicLong()
    private lateinit var socket: WebSocket
    private var queueBytes = QUEUE_BYTES

    @Volatile
    private var heardAt = Moment()

    private val events = object : WebSocketListener() {
        override fun onMessage(webSocket: WebSocket, text: String) {
            heardAt = Moment()
            incoming.trySend(text)
        }

        override fun onClosing(webSocket: WebSocket, code: Int, reason: String) {
            // A bad token is refused in a frame, which is read before the close.
            val refusal = when (code) {
                CLOSE_UNAUTHORIZED -> Refused("unauthorized", "This install was signed out.")
                CLOSE_TOKEN_EXPIRED -> Refused("unavailable", "The token has expired.", isTokenExpired = true)
                else -> unavailable("The backend closed the socket with $code. $reason".trim())
            }
            incoming.close(refusal)
        }

        override fun onFailure(webSocket: WebSocket, t: Throwable, response: Response?) {
            incoming.close(
                response?.takeIf {
                    it.code in 400..404
                }?.let(gateway::notToolbridge) ?: gateway.unreachable(t),
            )
        }
    }

    override suspend fun serve(hello: Frame, listener: Listener): Nothing {
        socket = gateway.client.newWebSocket(gateway.request(gateway.url("device")).build(), events)
        try {
            socket.send(hello.toString())
            firstOf<Nothing>({ receive(listener) }, ::watchForSilence)
        } finally {
            socket.cancel()
        }
    }

    override suspend fun request(frame: Frame): Frame {
        val ref = refs.incrementAndGet()
        val text = JsonObject(mapOf("ref" to JsonPrimitive(ref)) + frame).toString()
        val reply = CompletableDeferred<Frame>().also { replies[ref] = it }
        try {
            val mayPost = frame.type == "result" || frame.type == "chunk"
            if (!enqueue(text, mayPost)) return gateway.post(frame, token)
            return reply.await().also { if (it.type == "refused") throw it.read<Refusal>().asError() }
        } finally {
            replies.remove(ref)
        }
    }

    @Synchronized
    private fun enqueue(text: String, mayPost: Boolean): Boolean {
        if (mayPost && socket.queueSize() + text.utf8Size() > queueBytes) return false
        return socket.send(text) || throw unavailable("The socket is closed.")
    }

    private suspend fun receive(listener: Listener): Nothing {
        var isWelcomed = false
        while (true) {
            val frame = parseObject(incoming.receive()) ?: continue
            when (frame.type) {
                "welcome" -> {
                    val welcome = frame.read<Welcome>()
                    if (welcome.api < 2) queueBytes = QUEUE_BYTES_AT_LEVEL_1
                    isWelcomed = true
                    listener.welcomed(welcome)
                }

                "call" -> frame["call"].readOrNull<Call>()?.let(listener::heard)

                "ok", "refused" -> {
                    val refusal = if (frame.type == "refused") frame.readOrNull<Refusal>() else null
                    if (refusal != null && (!isWelcomed || refusal.tokenExpired)) throw refusal.asError()
                    frame["ref"].readOrNull<Long>()?.let { replies[it]?.complete(frame) }
                }
            }
        }
    }

    /** A sleep counts as silence, so a phone that wakes leaves its old socket at once. */
    private suspend fun watchForSilence(): Nothing {
        var pingedFor: Moment? = null
        while (true) {
            delay(1.seconds)
            val since = heardAt
            if (since.age > DEAD_AFTER) throw unavailable("The socket has gone silent.")
            if (since.age > PING_AFTER && pingedFor !== since) {
                pingedFor = since
                socket.send(frame("ping").toString()) // a refusal, at level 1, is a sign of life too
            }
        }
    }
}
