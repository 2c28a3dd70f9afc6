package toolbridge.journal

import okio.ByteString.Companion.decodeHex
import okio.ByteString.Companion.encodeUtf8
import toolbridge.link.log
import toolbridge.wire.parseObject
import toolbridge.wire.readOrNull
import toolbridge.wire.wireJson
import java.io.Closeable
import java.io.File
import java.io.FileOutputStream
import java.io.IOException
import java.nio.channels.FileChannel
import java.nio.channels.FileLock
import java.nio.file.Files
import java.nio.file.StandardCopyOption.ATOMIC_MOVE

private const val KEEP_FINISHED_MILLIS = 10 * 60_000L
private val FILE_NAME = Regex("""((?:[0-9a-f]{2})+)\.(open|finished|draft)""")

/**
 * One install's calls, a file for each. Only the holder of a call's lock touches its files, so an
 * open entry whose lock can be had was left by a run that has ended. Every function blocks.
 */
internal class Journal(private val stateDir: File, userId: String, installId: String) {
    val folder = File(stateDir, "$userId\n$installId".encodeUtf8().sha256().hex().take(32))

    /** The calls that some run has begun and none has finished. */
    fun openCalls(): List<String> = files().filter { it.second.extension == "open" }.map { it.first }

    /** Null if another run has the call. */
    fun take(callId: String): Record? = try {
        Locks.tryLock(stateDir, folder.name + callId)?.let { Record(callId, it, null) }
    } catch (error: IOException) {
        Record(callId, null, error)
    }

    fun forgetOldCalls() {
        for ((callId, file) in files()) {
            val isOld = { System.currentTimeMillis() - file.lastModified() > KEEP_FINISHED_MILLIS }
            if (file.extension != "open" && isOld()) take(callId)?.use { if (isOld()) file.delete() }
        }
    }

    fun erase() {
        folder.deleteRecursively()
    }

    private fun files() = folder.listFiles().orEmpty().mapNotNull { file ->
        FILE_NAME.matchEntire(file.name)?.let { it.groupValues[1].decodeHex().utf8() to file }
    }

    /** One call's files, under its lock. Without the lock nothing is read, and writing fails. */
    inner class Record(callId: String, private val lock: FileLock?, private val lockFailure: IOException?) : Closeable {
        private val name = callId.encodeUtf8().hex()
        private val open = File(folder, "$name.open")
        private val finished = File(folder, "$name.finished")
        private val draft = File(folder, "$name.draft")

        fun readOpen() = read(open)

        fun readFinished() = read(finished)

        /** When this returns the entry outlasts a power cut. If it fails, the earlier entry is whole. */
        fun write(entry: Entry) {
            lockFailure?.let { throw it }
            Files.createDirectories(folder.toPath())
            try {
                FileOutputStream(draft).use {
                    it.write(wireJson.encodeToString(entry).toByteArray())
                    it.fd.sync()
                }
                Files.move(draft.toPath(), open.toPath(), ATOMIC_MOVE)
            } finally {
                draft.delete()
            }
            runCatching { FileChannel.open(folder.toPath()).use { it.force(true) } } // Windows cannot
        }

        /** An entry that is remembered answers its call if Redis loses writes and offers it again. */
        fun finish(remember: Boolean) {
            if (lock == null || !open.exists()) return
            try {
                if (remember) Files.move(open.toPath(), finished.toPath(), ATOMIC_MOVE) else Files.delete(open.toPath())
            } catch (error: IOException) {
                log.warning("The journal cannot be written: $error")
            }
        }

        override fun close() {
            runCatching { lock?.release() } // it has gone already if the app deleted the folder
        }

        private fun read(file: File): Entry? {
            if (lock == null || !file.exists()) return null
            val stored = parseObject(file.readText())
            val format = stored?.get("format").readOrNull<Int>() ?: FORMAT
            if (format > FORMAT) throw IOException("$file has format $format, and this SDK reads format $FORMAT.")
            return stored.readOrNull<Entry>() ?: throw IOException("$file is damaged.")
        }
    }
}
