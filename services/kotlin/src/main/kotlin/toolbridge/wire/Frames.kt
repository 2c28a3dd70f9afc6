// The frames of docs/protocol.md, and what their refusals mean.

package toolbridge.wire

import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject
import toolbridge.Call
import toolbridge.Refused
import toolbridge.Rejection
import java.util.UUID
import kotlin.time.Duration.Companion.milliseconds

internal const val API_LEVEL = 2

internal typealias Frame = JsonObject

internal fun frame(type: String, vararg fields: Pair<String, Any?>): Frame = objectOf("type" to type, *fields)

internal val Frame.type: String? get() = this["type"].readOrNull()

internal fun newId() = UUID.randomUUID().toString()

/** The backend clips a note to 4,096 characters. This keeps a huge one off the link, and never cuts earlier. */
internal fun clip(note: String) = note.take(2 * 4096 + 2)

/** By the backend's clock alone, because a phone's may be wrong. */
internal val Call.lifetime get() = (deadline.toEpochMilli() - createdAt.toEpochMilli()).milliseconds

@Serializable
internal class Limits(val maxResultBytes: Long, val maxFramesPerSecond: Int)

@Serializable
internal class Welcome(
    val userId: String,
    val installId: String,
    val limits: Limits,
    val rejected: List<Rejection> = emptyList(),
    val api: Int = 1,
)

@Serializable
internal class Ok(
    val leaseMs: Long? = null,
    val duplicate: Boolean = false,
    val rejected: List<Rejection> = emptyList(),
    val limits: Limits? = null,
)

/** A `refused` frame, or the `error` of an HTTP body. */
@Serializable
internal class Refusal(val code: String, val message: String = "", val tokenExpired: Boolean = false) {
    fun asError() = Refused(code, message, tokenExpired)
}

internal fun unavailable(message: String) = Refused("unavailable", message)

/** The same request may succeed later. */
internal val Refused.mayPass get() = isTokenExpired || code in setOf("unavailable", "rate_limited", "internal")

/** It says where the call stands. Any other refusal is about the frame, or about this connection. */
internal val Refused.hasCallMovedOn
    get() = code in setOf("already_claimed", "call_ended", "consent_required", "not_claimed", "unknown_call")

internal inline fun refusalOf(action: () -> Unit): Refused? = try {
    action()
    null
} catch (refusal: Refused) {
    refusal
}
