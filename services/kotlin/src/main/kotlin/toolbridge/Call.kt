package toolbridge

import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject
import toolbridge.wire.InstantAsText
import java.time.Instant

/** One call, as the backend last described it. */
@Serializable
@ConsistentCopyVisibility
public data class Call internal constructor(
    val id: String,
    val tool: String,
    /** `awaiting_consent`, `queued`, `running`, or one of the final states in docs/concepts.md. */
    val state: String,
    val arguments: JsonObject = JsonObject(emptyMap()),
    val inputFiles: List<FileInfo> = emptyList(),
    /** The name of the key that made the call. */
    val caller: String = ROOT_CALLER,
    val conversationId: String? = null,
    val idempotent: Boolean = false,
    val consent: Consent? = null,
    val progress: Progress? = null,
    val summary: String? = null,
    val error: CallError? = null,
    @Serializable(InstantAsText::class) val createdAt: Instant,
    @Serializable(InstantAsText::class) val deadline: Instant,
    internal val revision: Int,
    internal val installId: String? = null,
    internal val messageId: String? = null,
    internal val allowedAt: String? = null,
)

/** Why a call did not complete. */
@Serializable
@ConsistentCopyVisibility
public data class CallError internal constructor(val code: String, val message: String)

/** The latest word from a running tool. */
@Serializable
@ConsistentCopyVisibility
public data class Progress internal constructor(val message: String? = null, val fraction: Double? = null)

/** A file that the backend stores. Whoever uploaded it chose its [name], so never use that as a path. */
@Serializable
@ConsistentCopyVisibility
public data class FileInfo internal constructor(
    val id: String,
    val name: String,
    val mimeType: String,
    val size: Long,
    val sha256: String,
)

/** It is also the caller of every call from a backend at level 1. */
internal const val ROOT_CALLER = "root"
