package toolbridge.files

import kotlinx.serialization.Serializable
import okhttp3.MediaType.Companion.toMediaType
import okhttp3.RequestBody
import okio.BufferedSink
import java.io.File
import java.io.IOException
import java.io.RandomAccessFile
import java.io.UncheckedIOException

internal const val PIECE_BYTES = 64 shl 10

/** A file to upload. The journal keeps this, so that another process can go on with upload [id]. */
@Serializable
internal data class Upload(
    val path: String,
    val name: String,
    val mimeType: String,
    val size: Long,
    val modifiedAt: Long,
    val isTemporary: Boolean,
    val id: String? = null,
) {
    /** The bytes from [start] up to [end]. Two versions of the file are never joined. */
    fun body(start: Long, end: Long) = object : RequestBody() {
        override fun contentType() = "application/offset+octet-stream".toMediaType()

        override fun contentLength() = end - start

        override fun isOneShot() = true // after a cut the backend says where to go on

        override fun writeTo(sink: BufferedSink) {
            val piece = ByteArray(PIECE_BYTES)
            onDisk { checkUnchanged().let { RandomAccessFile(path, "r") } }.use { file ->
                for (offset in start until end step PIECE_BYTES.toLong()) {
                    val length = minOf(PIECE_BYTES.toLong(), end - offset).toInt()
                    onDisk {
                        file.seek(offset)
                        file.readFully(piece, 0, length)
                        checkUnchanged()
                    }
                    sink.write(piece, 0, length)
                }
            }
        }
    }

    /** A later call may have put a file of its own at the path. */
    fun deleteIfTemporary() {
        if (isTemporary && isUnchanged()) File(path).delete()
    }

    private fun isUnchanged() = File(path).run { length() == size && lastModified() == modifiedAt }

    // These messages leave out the path, because a conversation's members may read them.
    private fun checkUnchanged() {
        if (!File(path).canRead()) throw IOException("The file has gone.")
        if (!isUnchanged()) throw IOException("The file has changed.")
    }

    companion object {
        fun of(file: File, name: String, mimeType: String, isTemporary: Boolean): Upload {
            if (!file.isFile || !file.canRead()) {
                throw IOException("The file to send, \"${file.name}\", is missing or cannot be read.")
            }
            return Upload(file.absolutePath, name, mimeType, file.length(), file.lastModified(), isTemporary)
        }
    }
}

/** Keeps a failure of the disk from passing for one of the network, which would be tried again. */
internal inline fun <T> onDisk(action: () -> T): T = try {
    action()
} catch (error: IOException) {
    throw UncheckedIOException(error)
}
