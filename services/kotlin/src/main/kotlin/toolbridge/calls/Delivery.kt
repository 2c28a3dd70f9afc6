// Hands in a result: first its files, and then the frame, until the backend has answered.

package toolbridge.calls

import toolbridge.Outcome
import toolbridge.Refused
import toolbridge.files.Transfers
import toolbridge.link.firstOf
import toolbridge.link.log
import toolbridge.wire.hasCallMovedOn
import toolbridge.wire.refusalOf
import java.io.IOException
import kotlin.time.Duration

private const val LARGE_BYTES = 32 shl 10

/** [chunks] is null if they were another process's. */
internal suspend fun deliver(saved: CallResult, claim: Claim, chunks: Chunks?, transfers: Transfers): Outcome {
    var result = withFiles(saved, claim, transfers) ?: return Outcome.DROPPED
    val size = result.size()
    if (result.error == null && !claim.connection.allows(size)) {
        result =
            failure("too_large", "The result has $size bytes; the limit is ${claim.connection.limits.maxResultBytes}.")
    }
    while (true) {
        val refusal = refusalOf { claim.send("result", *result.fields(), isLarge = result.size() > LARGE_BYTES) }
        result = when {
            refusal == null -> return if (result.error == null) Outcome.COMPLETED else Outcome.FAILED

            refusal.code == "bad_request" && result.chunkCount != null -> afterMissingChunks(result, chunks)

            refusal.hasCallMovedOn -> return Outcome.DROPPED

            result.error != null || refusal.code == "internal" || refusal.code == "wrong_install" -> {
                log.warning("The result of call ${claim.entry.call.id} was refused as '${refusal.code}'.")
                return Outcome.DROPPED
            }

            // Without another result, the call would stay open until its deadline.
            refusal.code == "bad_request" -> failure("invalid_output", refusal.message)

            else -> failureAfter(refusal, "result")
        }
    }
}

/** Sends the chunks again. If they are gone, half a stream must not pass for a success. */
private suspend fun afterMissingChunks(result: CallResult, chunks: Chunks?): CallResult = when {
    chunks?.startOver() == true -> result.also { refusalOf { chunks.flush() } }
    result.error != null -> result.copy(chunkCount = null)
    else -> failure("interrupted", "The tool ran, but its chunks were lost.")
}

/**
 * The result with its files' ids, or a failure. Null if the call has moved on, because a failure
 * could then end another device's run.
 */
private suspend fun withFiles(result: CallResult, claim: Claim, transfers: Transfers): CallResult? {
    val uploads = claim.entry.uploads
    if (uploads.isEmpty() || result.error != null || result.files.isNotEmpty()) return result
    suspend fun uploadAll() = uploads.mapIndexed { place, upload ->
        transfers.upload(upload, Duration.INFINITE, onHeldUp = claim::report) { id ->
            claim.trySave { copy(uploads = this.uploads.toMutableList().also { it[place] = upload.copy(id = id) }) }
        }
    }
    val ending = try {
        firstOf({ claim.lost.await().let { null } }, { result.copy(files = uploadAll()) })
    } catch (refusal: Refused) {
        failureAfter(refusal, "file")
    } catch (error: IOException) {
        failure("tool_error", "The tool ran, but its file was not uploaded: ${error.message}")
    }
    claim.trySave { copy(result = ending) }
    if (ending == null || ending.error != null) transfers.abandon(claim.entry.uploads.mapNotNull { it.id })
    return ending
}
