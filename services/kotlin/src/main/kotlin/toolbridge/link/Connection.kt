package toolbridge.link

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.first
import kotlinx.serialization.json.JsonObject
import toolbridge.Refused
import toolbridge.Transport
import toolbridge.wire.API_LEVEL
import toolbridge.wire.Frame
import toolbridge.wire.Limits
import toolbridge.wire.Ok
import toolbridge.wire.Welcome
import toolbridge.wire.frame
import toolbridge.wire.mayPass
import toolbridge.wire.read
import toolbridge.wire.refusalOf
import toolbridge.wire.unavailable
import java.util.logging.Level
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

/** Keeps a link connected, and repeats a frame until the backend has answered it. */
internal class Connection(private val gateway: Gateway, private val transport: Transport) {
    /** Null between two links. */
    val link = MutableStateFlow<Link?>(null)

    @Volatile
    var level = API_LEVEL
        private set

    @Volatile
    lateinit var limits: Limits
        private set

    /** Why the last link ended. */
    @Volatile
    private var failure: String? = null

    @Volatile
    private var hasHadToken = false

    fun whyNotServed() = failure
        ?: if (hasHadToken) "The backend did not answer in time." else "The token callback did not return in time."

    /** Throws the first refusal that trying again cannot cure. */
    suspend fun keepOpen(tools: () -> List<JsonObject>, listener: Listener): Nothing {
        var failures = 0
        while (true) {
            val began = Moment()
            try {
                serve(tools(), listener)
            } catch (refusal: Refused) {
                // A device that is starting says so at once. One that may have calls waits for room.
                val isFull = refusal.code == "quota_exceeded" && ::limits.isInitialized
                if (!refusal.mayPass && !isFull) throw refusal
                if (link.value != null && began.age > 1.seconds) failures = 0
                if (refusal.message != failure || failures == 0) logEnd(refusal)
                failure = refusal.message
            } finally {
                link.value = null
            }
            backOff(failures++, 5.seconds)
        }
    }

    private fun logEnd(refusal: Refused) {
        val isRoutine = refusal.isTokenExpired && link.value != null
        log.log(if (isRoutine) Level.FINE else Level.WARNING, "Not connected. ${refusal.message}")
        // The text of the token callback's error could hold a credential, so it is logged only on request.
        refusal.cause?.let { log.log(Level.FINE, "The cause:", it) }
    }

    private suspend fun serve(tools: List<JsonObject>, listener: Listener): Nothing {
        gateway.dropIdleConnections()
        val token = gateway.freshToken()
        hasHadToken = true
        val opening = if (transport == Transport.HTTP) PollingLink(gateway, token) else SocketLink(gateway, token)
        val opener = object : Listener by listener {
            override fun welcomed(welcome: Welcome) {
                level = welcome.api
                limits = welcome.limits
                listener.welcomed(welcome)
                link.value = opening
            }
        }
        opening.serve(gateway.hello(token, tools), opener)
    }

    /**
     * Every frame is safe to repeat, so a lost reply is simply asked for again. So is one that met
     * `internal`, for as long as [bearFaultsFor]. Each try follows [ahead], on the same link.
     */
    suspend fun ask(frame: Frame, bearFaultsFor: Duration, ahead: Frame? = null): Ok {
        val began = Moment()
        var failures = 0
        while (true) {
            try {
                return askOnce(frame, ahead)
            } catch (refusal: Refused) {
                // After `unauthorized` the link ends, and the frame waits for a new token, if any.
                if (!refusal.mayPass && refusal.code != "unauthorized") throw refusal
                val isFault = refusal.code == "internal"
                if (isFault && began.age >= bearFaultsFor) throw refusal
                backOff(failures++, if (isFault) 5.seconds else 1.seconds)
            }
        }
    }

    suspend fun askOnce(frame: Frame, ahead: Frame? = null): Ok {
        val used = link.filterNotNull().first()
        suspend fun request(): Frame {
            if (ahead != null) refusalOf { used.request(ahead) }
            return used.request(frame)
        }
        val reply = firstOf(::request, { link.first { it !== used }.let { null } })
        return (reply ?: throw unavailable("The connection ended before the answer came.")).read()
    }

    /** Whether a result or a chunk may be this large. The limit may have been raised since the welcome. */
    suspend fun allows(bytes: Long): Boolean {
        if (bytes > limits.maxResultBytes) refusalOf { ask(frame("ping"), Duration.ZERO).limits?.let { limits = it } }
        return bytes <= limits.maxResultBytes
    }
}
