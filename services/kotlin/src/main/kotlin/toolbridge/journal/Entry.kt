package toolbridge.journal

import kotlinx.serialization.Required
import kotlinx.serialization.Serializable
import toolbridge.Call
import toolbridge.calls.CallResult
import toolbridge.files.Upload

/** Raise it when an older SDK could misread an entry, and go on reading the older formats. */
internal const val FORMAT = 1

/** All that another process needs to finish a call. */
@Serializable
internal data class Entry(
    val call: Call,
    val claimId: String,
    /** The claim of an idempotent call's earlier run. */
    val replaces: String? = null,
    /** It is on the disk before the tool starts, so without it the tool has not run. */
    val started: Boolean = false,
    val result: CallResult? = null,
    val uploads: List<Upload> = emptyList(),
    @Required val format: Int = FORMAT,
)
