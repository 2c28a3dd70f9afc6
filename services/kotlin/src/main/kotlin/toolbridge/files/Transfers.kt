package toolbridge.files

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import okhttp3.RequestBody.Companion.toRequestBody
import okhttp3.Response
import okio.ByteString.Companion.encodeUtf8
import okio.ByteString.Companion.toByteString
import toolbridge.FileInfo
import toolbridge.Refused
import toolbridge.link.Gateway
import toolbridge.link.Moment
import toolbridge.link.PATIENCE
import toolbridge.link.backOff
import toolbridge.wire.mayPass
import toolbridge.wire.read
import toolbridge.wire.refusalOf
import toolbridge.wire.unavailable
import java.io.File
import java.io.FileOutputStream
import java.io.IOException
import java.io.UncheckedIOException
import java.nio.file.Files
import java.nio.file.StandardCopyOption.ATOMIC_MOVE
import java.security.MessageDigest
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

private const val REQUEST_BYTES = 64L shl 20 // under the limit that common proxies put on a body
private const val QUIET_FAILURES = 2 // so few in a row are not worth telling anyone

/** The routes of docs/files.md. A transfer that is cut goes on from where it was. */
internal class Transfers(private val gateway: Gateway) {
    /** Goes on with the upload's id, or else begins and gives [onBegun] the new one. Returns the id. */
    suspend fun upload(
        upload: Upload,
        patience: Duration,
        onHeldUp: (String) -> Unit,
        onBegun: (String) -> Unit,
    ): String {
        var known = upload.id
        var offset = 0L
        return persist(patience, onHeldUp, { offset }) { token ->
            val stored = known?.let { offsetOf(it, token) }
            val id = known.takeIf { stored != null } ?: begin(upload, token).also(onBegun)
            known = id
            offset = stored ?: 0
            while (offset < upload.size) {
                val body = upload.body(offset, minOf(upload.size, offset + REQUEST_BYTES))
                offset = gateway.exchange(tus(id).header("Upload-Offset", "$offset").patch(body), token, ::offsetIn)
            }
            id
        }
    }

    /** An upload for the app, which is deleted if it fails or is cancelled. */
    suspend fun store(upload: Upload): FileInfo {
        var begun: String? = null
        try {
            val id = upload(upload, PATIENCE, onHeldUp = {}, onBegun = { begun = it })
            return gateway.persist { gateway.json(gateway.request(gateway.url("files", id, "info")), it).read() }
        } catch (error: Exception) {
            withContext(NonCancellable) { abandon(listOfNotNull(begun)) }
            throw error
        }
    }

    /** Frees their room now. The backend deletes what this misses when it has been idle long enough. */
    suspend fun abandon(ids: List<String>) = withTimeoutOrNull(2.seconds) {
        for (id in ids) {
            refusalOf {
                gateway.persist { gateway.exchange(gateway.request(gateway.url("files", id)).delete(), it) {} }
            }
        }
    }

    suspend fun download(
        file: FileInfo,
        target: File,
        patience: Duration = Duration.INFINITE,
        onHeldUp: (String) -> Unit = {},
    ): Unit = withContext(Dispatchers.IO) {
        val draft = File.createTempFile("download", ".part", target.absoluteFile.parentFile)
        try {
            val digest = MessageDigest.getInstance("SHA-256")
            persist(patience, onHeldUp, draft::length) { token ->
                val start = draft.length()
                val request = gateway.request(gateway.url("files", file.id))
                if (start > 0) request.header("Range", "bytes=$start-")
                if (start < file.size) gateway.exchange(request, token) { append(it, draft, digest) }
            }
            if (digest.digest().toByteString().hex() != file.sha256) {
                throw IOException("The bytes that came do not match the file's SHA-256.")
            }
            Files.move(draft.toPath(), target.toPath(), ATOMIC_MOVE)
        } finally {
            draft.delete()
        }
    }

    private fun append(response: Response, draft: File, digest: MessageDigest) {
        if (draft.length() > 0 && response.code != 206) throw unavailable("A proxy on the way ignores `Range`.")
        val piece = ByteArray(PIECE_BYTES)
        onDisk { FileOutputStream(draft, true) }.use { output ->
            while (true) {
                val length = response.body!!.source().read(piece)
                if (length < 0) break
                onDisk { output.write(piece, 0, length) }
                digest.update(piece, 0, length)
            }
        }
    }

    private fun tus(vararg id: String) = gateway.request(gateway.url("uploads", *id)).header("Tus-Resumable", "1.0.0")

    private suspend fun begin(upload: Upload, token: String): String {
        val metadata = "filename ${upload.name.encodeUtf8().base64()},filetype ${upload.mimeType.encodeUtf8().base64()}"
        val request = tus().header("Upload-Length", "${upload.size}").header("Upload-Metadata", metadata)
        val location = gateway.exchange(request.post(ByteArray(0).toRequestBody()), token) { it.header("Location") }
        return (location ?: throw unavailable("The backend's answer has no `Location`.")).substringAfterLast('/')
    }

    /** Null if the upload is no longer kept. An answer to a real HEAD could not say why it failed. */
    private suspend fun offsetOf(id: String, token: String): Long? = try {
        val request = tus(id).header("X-HTTP-Method-Override", "HEAD").post(ByteArray(0).toRequestBody())
        gateway.exchange(request, token, ::offsetIn)
    } catch (refusal: Refused) {
        if (refusal.code == "unknown_file") null else throw refusal
    }

    private fun offsetIn(response: Response) =
        response.header("Upload-Offset")?.toLongOrNull() ?: throw unavailable("The backend's answer has no offset.")

    /** Tries again until the count of bytes that have [reached] the other side stands still for [patience]. */
    private suspend fun <T> persist(
        patience: Duration,
        onHeldUp: (String) -> Unit,
        reached: () -> Long,
        attempt: suspend (token: String) -> T,
    ): T {
        var furthest = 0L
        var failures = 0
        var failingSince = Moment()
        while (true) {
            try {
                return gateway.persist(Duration.ZERO, attempt)
            } catch (error: UncheckedIOException) {
                throw error.cause ?: error
            } catch (refusal: Refused) {
                if (refusal.code == "not_found") throw Refused("not_configured", "The backend is too old for files.")
                if (reached() > furthest) failures = 0
                if (failures == 0) failingSince = Moment()
                furthest = maxOf(furthest, reached())
                if (!(refusal.mayPass || refusal.code == "wrong_offset") || failingSince.age >= patience) throw refusal
                if (failures >= QUIET_FAILURES) onHeldUp("A file transfer was held up: ${refusal.message}")
            }
            backOff(failures++, 2.seconds)
        }
    }
}
