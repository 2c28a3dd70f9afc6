package toolbridge

import okio.ByteString.Companion.toByteString
import toolbridge.calls.Attachment
import toolbridge.calls.Claim
import toolbridge.files.Transfers
import toolbridge.files.Upload
import java.io.File
import java.util.concurrent.CopyOnWriteArrayList

/** The receiver of a tool: its call, and what it can send beside its output. */
public class ToolContext internal constructor(
    public val call: Call,
    private val claim: Claim,
    private val transfers: Transfers,
) {
    /** A line about the result. A conversation's members see this, and never the output. */
    @Volatile
    public var summary: String? = null

    internal val attachments = CopyOnWriteArrayList<Attachment>()
    internal val uploads = CopyOnWriteArrayList<Upload>()

    /**
     * Says how far the tool is. It never waits, and only the latest report is kept. A [fraction] is
     * brought into 0 to 1, and NaN is left out, so that a slip in a report does not fail the call.
     */
    public fun progress(message: String? = null, fraction: Double? = null) {
        claim.report(message, fraction?.takeUnless { it.isNaN() }?.coerceIn(0.0, 1.0))
    }

    /** Adds a few kilobytes, such as a thumbnail, to the result itself. */
    public fun attach(bytes: ByteArray, mimeType: String) {
        attachments += Attachment(mimeType, bytes.toByteString().base64())
    }

    /**
     * Adds a file to the result. It is uploaded after the tool has returned, perhaps by a later
     * process, and must stay as it is until then. A [temporary] one is deleted afterwards.
     */
    public fun sendFile(file: File, mimeType: String, name: String = file.name, temporary: Boolean = false) {
        uploads += Upload.of(file, name, mimeType, temporary)
    }

    /** Saves one of the call's input files. Nothing is at [target] until all has come and is checked. */
    public suspend fun download(file: FileInfo, target: File) {
        transfers.download(file, target, onHeldUp = claim::report)
    }
}
