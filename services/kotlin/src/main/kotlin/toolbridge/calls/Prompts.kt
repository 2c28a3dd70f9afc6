package toolbridge.calls

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.launch
import toolbridge.Call
import toolbridge.ConsentRequest
import toolbridge.Decision
import toolbridge.Denied
import toolbridge.link.Connection
import toolbridge.link.Moment
import toolbridge.link.firstOf
import toolbridge.link.log
import toolbridge.wire.Frame
import toolbridge.wire.clip
import toolbridge.wire.frame
import toolbridge.wire.lifetime
import toolbridge.wire.refusalOf
import kotlin.time.Duration.Companion.seconds

private val ANNOUNCED_WITHIN = 5.seconds
private const val REMEMBERED_CALLS = 256

internal fun consentFrame(callId: String, decision: Decision, reason: String? = null) =
    frame("consent", "call_id" to callId, "decision" to decision.name.lowercase(), "reason" to reason?.let(::clip))

/** Runs the consent callback for each call that waits for the person, for as long as it waits. */
internal class Prompts(
    private val connection: Connection,
    private val scope: CoroutineScope,
    private val ask: suspend (ConsentRequest) -> Decision,
) {
    private class Prompt(val request: ConsentRequest, val job: Job, var isAnnounced: Boolean = true)

    private val open = LinkedHashMap<String, Prompt>()
    private val closedBy = LinkedHashMap<String, Call>() // so that a frame which was overtaken opens no prompt

    @Synchronized
    fun waiting(): List<ConsentRequest> = open.values.map { it.request }

    @Synchronized
    fun show(call: Call) {
        val request = ConsentRequest(call, call.consent ?: return)
        if (closedBy[call.id]?.isNewerThan(call) == true) return
        open[call.id]?.let { prompt ->
            prompt.isAnnounced = true
            val shown = prompt.request.call
            val isSameQuestion = shown.consent == call.consent && shown.allowedAt == call.allowedAt
            if (!call.isNewerThan(shown) || (isSameQuestion && prompt.job.isActive)) return
            prompt.job.cancel()
        }
        val job = scope.launch {
            firstOf({
                Moment().awaitAge(call.lifetime)
            }, { refusalOf { connection.ask(answer(request), call.lifetime) } })
        }
        open[call.id] = Prompt(request, job)
    }

    /** The call is in another state now, or is another install's. */
    @Synchronized
    fun movedOn(call: Call) {
        if (open[call.id]?.request?.call?.isNewerThan(call) == true) return
        if (open.remove(call.id)?.job?.cancel() != null || call.consent != null) closedBy[call.id] = call
        if (closedBy.size > REMEMBERED_CALLS) closedBy.remove(closedBy.keys.first())
    }

    /** Prompts stay open, but for those whose call ended while no frame could say so. */
    @Synchronized
    fun welcomed() {
        closedBy.clear()
        open.values.removeAll { it.job.isCompleted }
        open.values.forEach { it.isAnnounced = false }
        scope.launch {
            delay(ANNOUNCED_WITHIN)
            if (connection.link.value != null) closeUnannounced()
        }
    }

    @Synchronized
    private fun closeUnannounced() = open.filterValues {
        !it.isAnnounced
    }.keys.forEach { open.remove(it)?.job?.cancel() }

    private suspend fun answer(request: ConsentRequest): Frame = try {
        consentFrame(request.call.id, ask(request))
    } catch (denial: Denied) {
        consentFrame(request.call.id, Decision.DENY, denial.message)
    } catch (error: Throwable) {
        currentCoroutineContext().ensureActive()
        log.warning("Call ${request.call.id} is denied, because the consent callback threw ${error.javaClass.name}.")
        consentFrame(request.call.id, Decision.DENY, "The device failed to ask for consent.")
    }
}
