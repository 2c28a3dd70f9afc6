package toolbridge.calls

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import toolbridge.Progress
import toolbridge.Refused
import toolbridge.journal.Entry
import toolbridge.journal.Journal
import toolbridge.link.Connection
import toolbridge.link.Moment
import toolbridge.link.firstOf
import toolbridge.link.log
import toolbridge.wire.Ok
import toolbridge.wire.clip
import toolbridge.wire.frame
import toolbridge.wire.lifetime
import toolbridge.wire.newId
import toolbridge.wire.refusalOf
import java.io.IOException
import java.util.concurrent.atomic.AtomicReference
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

private const val RENEWALS_PER_LEASE = 3
private val PAUSE_BETWEEN_REPORTS = 100.milliseconds

/** One entry of the journal, and the frames that are sent under its claim. */
internal class Claim(entry: Entry, private val record: Journal.Record, val connection: Connection) {
    @Volatile
    var entry = entry
        private set

    /** Completes when the call is known to have ended, or to be another's. */
    val lost = CompletableDeferred<Unit>()

    @Volatile
    private var lease = 3.seconds // until the backend has said

    @Volatile
    private var renewedAt = Moment()
    private val began = Moment()
    private val report = AtomicReference<Progress?>()
    private val renewals = Channel<Unit>(Channel.CONFLATED)
    private val claiming = Mutex()

    @Synchronized
    fun save(change: Entry.() -> Entry) {
        entry = entry.change()
        record.write(entry)
    }

    /** For a tool that has started: its result is sent from memory if need be. */
    fun trySave(change: Entry.() -> Entry) = try {
        save(change)
    } catch (error: IOException) {
        log.warning("The journal cannot be written: $error")
    }

    /** Gets the right to start the tool at once. */
    suspend fun acquire() {
        do {
            val asked = Moment()
            claim()
            if (!entry.started) save { copy(started = true) }
            // An `ok` that was held up, as by a sleep, may be for a call that has moved on since.
        } while (asked.age >= lease)
    }

    /** Makes the claim, or repeats it. One that has lapsed is made anew, unless that was done since [refusedId]. */
    suspend fun claim(refusedId: String? = null): Unit = claiming.withLock {
        if (refusedId != null && refusedId != entry.claimId) return
        try {
            ask("claim", entry.claimId, "replaces" to entry.replaces)
        } catch (refusal: Refused) {
            if (refusal.code != "not_claimed") throw refusal
            trySave { copy(claimId = newId()) }
            ask("claim", entry.claimId, "replaces" to entry.replaces)
        }
    }

    /** If the claim lapsed or Redis forgot it, this claims again, so that the work is not done twice. */
    suspend fun send(type: String, vararg fields: Pair<String, Any?>, isLarge: Boolean = false): Ok {
        while (true) {
            val claimId = entry.claimId
            try {
                return ask(type, claimId, *fields, isLarge = isLarge)
            } catch (refusal: Refused) {
                if (refusal.code != "not_claimed") throw refusal
            }
            claim(refusedId = claimId)
        }
    }

    fun report(message: String?, fraction: Double? = null) {
        report.set(Progress(message?.let(::clip), fraction))
        renewSoon()
    }

    fun renewSoon() {
        renewals.trySend(Unit)
    }

    suspend fun renew() {
        val progress = report.getAndSet(null)
        refusalOf { send("progress", "message" to progress?.message, "fraction" to progress?.fraction) } ?: return
        lost.complete(Unit)
    }

    /** Without a link, no frame says that the call has expired. */
    suspend fun loseAtDeadline() {
        began.awaitAge(entry.call.lifetime)
        lost.complete(Unit)
    }

    suspend fun keepLease() {
        while (!lost.isCompleted) {
            firstOf(renewals::receive, { renewedAt.awaitAge(lease / RENEWALS_PER_LEASE) })
            renew()
            delay(PAUSE_BETWEEN_REPORTS)
        }
    }

    private suspend fun ask(
        type: String,
        claimId: String,
        vararg fields: Pair<String, Any?>,
        isLarge: Boolean = false,
    ): Ok {
        val asked = Moment()
        val ids = arrayOf("call_id" to entry.call.id, "claim_id" to claimId)
        // This tells a new socket of the claim, which the backend then renews while the large frame arrives.
        val ahead = if (isLarge) frame("progress", *ids) else null
        return connection.ask(frame(type, *ids, *fields), entry.call.lifetime - began.age, ahead).also { reply ->
            reply.leaseMs?.let { lease = it.milliseconds }
            renewedAt = asked
        }
    }
}
