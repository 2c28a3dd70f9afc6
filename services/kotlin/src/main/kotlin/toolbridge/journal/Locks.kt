package toolbridge.journal

import java.io.File
import java.io.RandomAccessFile
import java.nio.channels.FileLock
import java.nio.channels.OverlappingFileLockException
import java.nio.file.Files

/**
 * Locks by name, among threads and processes alike. Each is one byte of a file, which the system
 * frees when its process dies.
 */
internal object Locks {
    // Closing any descriptor of a file drops all of the process's locks on it, so these stay open.
    private val opened = HashMap<File, RandomAccessFile>()

    /** Null if somebody holds it. Two names with one hash only take turns. */
    @Synchronized
    fun tryLock(folder: File, name: String): FileLock? {
        val file = File(folder, "locks").canonicalFile
        if (!file.exists()) {
            opened.remove(file)?.close()
            Files.createDirectories(folder.toPath())
        }
        val channel = opened.getOrPut(file) { RandomAccessFile(file, "rw") }.channel
        return try {
            channel.tryLock((name.hashCode() ushr 2).toLong(), 1, false)
        } catch (_: OverlappingFileLockException) {
            null
        }
    }
}
