package toolbridge.calls

import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.ensureActive
import okio.utf8Size
import toolbridge.Refused
import toolbridge.tools.ToolFailure
import toolbridge.wire.raw
import java.util.concurrent.atomic.AtomicInteger
import kotlin.time.Duration.Companion.seconds

// What a tool emits while one frame is under way goes in the next. Past this it must wait.
private const val FRAME_BYTES = 64 shl 10
private const val FRAME_CHUNKS = 1000

/**
 * Sends one run's chunks in order, a frame at a time. It keeps what it has sent, which the backend's
 * limit bounds, because a claim that is made anew starts the stream over.
 */
internal class Chunks(private val claim: Claim, private val openStreams: AtomicInteger) {
    private class Batch(val seq: Int, val first: String, val more: String)

    @Volatile
    var count = 0
        private set

    private val waiting = ArrayList<String>()
    private var waitingBytes = 0L
    private val added = Channel<Unit>(Channel.CONFLATED)
    private val taken = Channel<Unit>(Channel.CONFLATED)
    private val batches = ArrayList<Batch>()
    private var nextBatch = 0
    private var startedOverUnder: String? = null // a claim, until it has stored something

    suspend fun add(chunk: String) {
        currentCoroutineContext().ensureActive()
        val size = chunk.utf8Size()
        if (!claim.connection.allows(size)) {
            val limit = claim.connection.limits.maxResultBytes
            throw ToolFailure("too_large", "Chunk ${count + 1} has $size bytes; the limit is $limit.")
        }
        synchronized(waiting) {
            waiting += chunk
            waitingBytes += size
            count++
        }
        added.trySend(Unit)
        while (synchronized(waiting) { waitingBytes >= FRAME_BYTES || waiting.size >= FRAME_CHUNKS }) taken.receive()
    }

    fun end() {
        added.close()
    }

    /** Returns once the backend has every chunk that was added before [end]. */
    suspend fun sendAll() {
        if (added.receiveCatching().isClosed) return // as for every tool that does not stream
        openStreams.incrementAndGet()
        try {
            flush()
            for (signal in added) flush()
        } finally {
            openStreams.decrementAndGet()
        }
    }

    suspend fun flush() {
        while (true) {
            val batch = batches.getOrNull(nextBatch) ?: takeWaiting() ?: return
            try {
                val reply = claim.send(
                    "chunk",
                    "seq" to batch.seq,
                    "data" to raw(batch.first),
                    "more" to raw(batch.more),
                )
                nextBatch++
                if (!reply.duplicate) startedOverUnder = null
            } catch (refusal: Refused) {
                if (refusal.code != "bad_request" || !startOver()) throw refusal
            }
            // All the streams together take at most half of the frames that a connection may send.
            delay(2.seconds * openStreams.get() / claim.connection.limits.maxFramesPerSecond)
        }
    }

    /** After a gap, [flush] sends it all again. False if that was tried and filled nothing. */
    fun startOver(): Boolean {
        if (startedOverUnder == claim.entry.claimId) return false
        startedOverUnder = claim.entry.claimId
        nextBatch = 0
        return true
    }

    private fun takeWaiting(): Batch? = synchronized(waiting) {
        if (waiting.isEmpty()) return null
        batches += Batch(count - waiting.size + 1, waiting[0], waiting.drop(1).joinToString(",", "[", "]"))
        waiting.clear()
        waitingBytes = 0
        taken.trySend(Unit)
        batches.last()
    }
}
