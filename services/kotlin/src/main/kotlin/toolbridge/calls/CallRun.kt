package toolbridge.calls

import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.async
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch
import toolbridge.Outcome
import toolbridge.Refused
import toolbridge.ToolContext
import toolbridge.files.Upload
import toolbridge.journal.Entry
import toolbridge.journal.Journal
import toolbridge.link.firstOf
import toolbridge.link.log
import toolbridge.tools.Tool
import toolbridge.wire.clip
import toolbridge.wire.hasCallMovedOn
import toolbridge.wire.newId
import toolbridge.wire.refusalOf
import java.io.IOException
import kotlin.time.Duration.Companion.milliseconds

// A device that cannot write its journal leaves a call to the others for this long.
private val HEAD_START = 500.milliseconds

/**
 * Takes one call from wherever its entry stands to its end. It may be cancelled, or the process
 * killed, at any point: the entry then stays open, and another run goes on from there.
 */
internal class CallRun(entry: Entry, private val record: Journal.Record, private val runner: Runner) {
    val claim = Claim(entry, record, runner.connection)
    val call = entry.call

    /** Whether the claim was refused to this connection, so that asking again is no use. */
    @Volatile
    var isDeclined = false
        private set

    private val transfers = runner.setup.transfers
    private val halted = CompletableDeferred<Unit>()

    /** Starts nothing more and cancels the tool, but still hands in what there is. */
    fun halt() {
        halted.complete(Unit)
    }

    suspend fun serve(): Outcome {
        val entry = claim.entry
        // Chunks are not journaled, and the claim that they went to may have lapsed.
        val runsAgain = entry.started && call.idempotent && (entry.result == null || entry.result.chunkCount != null)
        val outcome = try {
            if (runsAgain || (!entry.started && entry.result == null)) start() else resume()
        } catch (refusal: Refused) {
            isDeclined = !refusal.hasCallMovedOn
            if (isDeclined) log.warning("The claim of call ${call.id} was refused as '${refusal.code}'.")
            Outcome.DROPPED
        }
        if (outcome != Outcome.UNFINISHED) {
            deleteTemporaryFiles()
            record.finish(remember = claim.entry.started && !call.idempotent)
        }
        return outcome
    }

    private suspend fun resume(): Outcome {
        claim.trySave { this } // an entry that was finished is open again
        val result = claim.entry.result
        // Without a result the claim is asked for, because an ended call would note a late result.
        if (result == null) claim.claim() else claim.renew()
        return keepingLease { deliver(result ?: interruption(), claim, null, transfers) }
    }

    private suspend fun start(): Outcome {
        var mayStart = false
        try {
            deleteTemporaryFiles()
            claim.save { if (started) Entry(call, newId(), replaces = claimId) else this }
            mayStart = firstOf({ halted.await().let { false } }, { claim.acquire().let { true } })
        } catch (error: IOException) {
            delay(HEAD_START)
            return refuse(
                "tool_error",
                "The tool was not started, because the device cannot write its journal: ${error.message}",
            )
        } finally {
            if (!mayStart && claim.entry.started) claim.trySave { copy(started = false) }
        }
        if (!mayStart) return Outcome.UNFINISHED
        val tool = runner.tools()[call.tool] ?: return refuse("not_implemented", "The device no longer has this tool.")
        if (tool.streams && runner.connection.level < 2) {
            return refuse("not_implemented", "The tool streams, and the backend is too old for streams.")
        }
        return keepingLease { execute(tool) }
    }

    private suspend fun refuse(code: String, message: String): Outcome {
        claim.claim()
        return deliver(failure(code, message), claim, null, transfers)
    }

    private suspend fun execute(tool: Tool): Outcome = coroutineScope {
        val chunks = Chunks(claim, runner.openStreams)
        val sending = async { refusalOf { chunks.sendAll() } }
        val running = launch(runner.toolThreads) { if (!claim.lost.isCompleted) runAndSave(tool, chunks) }
        // Before the tool has ended, sending ends only by a refusal.
        firstOf(running::join, sending::join, claim.lost::await, halted::await)
        running.cancelAndJoin()
        chunks.end()
        val refusal = sending.await()
        val result = when {
            refusal != null -> if (refusal.hasCallMovedOn) null else failureAfter(refusal, "chunk")
            claim.entry.result != null -> claim.entry.result
            claim.lost.isCompleted -> null
            call.idempotent -> return@coroutineScope Outcome.UNFINISHED
            else -> interruption()
        }
        if (result == null) Outcome.DROPPED else deliver(result, claim, chunks, transfers)
    }

    /** A tool that outlasts its cancellation still has its result saved, for this run or a later one. */
    private suspend fun runAndSave(tool: Tool, chunks: Chunks) {
        val context = ToolContext(call, claim, transfers)
        val made = try {
            val output = tool.run(context, chunks::add)
            CallResult(output, summary = context.summary?.let(::clip), attachments = context.attachments.toList())
        } catch (error: Throwable) {
            // While it is not cancelled, even a CancellationException is the tool's own, as from `withTimeout`.
            if (currentCoroutineContext().isActive) failureOfTool(error) else null
        }
        val result = made?.copy(chunkCount = chunks.count.takeIf { it > 0 })
        claim.trySave { copy(result = result, uploads = context.uploads.toList()) }
    }

    private suspend fun keepingLease(action: suspend () -> Outcome) = coroutineScope {
        launch { claim.keepLease() }
        launch { claim.loseAtDeadline() }
        action().also { coroutineContext.cancelChildren() }
    }

    private fun deleteTemporaryFiles() = claim.entry.uploads.forEach(Upload::deleteIfTemporary)
}
