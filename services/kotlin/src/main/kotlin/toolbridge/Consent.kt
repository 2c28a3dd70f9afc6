package toolbridge

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonPrimitive
import toolbridge.wire.DurationAsSeconds
import toolbridge.wire.InstantAsText
import java.time.Instant
import kotlin.time.Duration

/** What the person is asked before a tool runs, and what their "always" covers. */
@Serializable
public data class Consent(
    val message: String,
    val categories: List<String> = emptyList(),
    val remember: Remember = Remember.TOOL,
    /** How long a grant lasts. Without it, until it is withdrawn. */
    @Serializable(DurationAsSeconds::class) val rememberFor: Duration? = null,
)

/** What [Decision.ALLOW_ALWAYS] covers: any arguments, only equal ones, or only this call. */
@Serializable
public enum class Remember {
    @SerialName("tool")
    TOOL,

    @SerialName("arguments")
    ARGUMENTS,

    @SerialName("never")
    NEVER,
}

public enum class Decision { ALLOW_ONCE, ALLOW_ALWAYS, DENY }

/** An "always" that the person has given on this install. It covers only the calls of [caller]. */
@Serializable
@ConsistentCopyVisibility
public data class Grant internal constructor(
    val tool: String,
    val consent: Consent,
    val scope: Remember = Remember.TOOL,
    val caller: String = ROOT_CALLER,
    val argumentsPreview: String? = null,
    @Serializable(InstantAsText::class) val grantedAt: Instant,
    @Serializable(InstantAsText::class) val expiresAt: Instant? = null,
)

/** A call that waits for the person, with what a prompt must show of it. */
public class ConsentRequest internal constructor(public val call: Call, private val consent: Consent) {
    public val message: String get() = consent.message

    /** Who asks. Show it apart from [details], where an argument could pass for it. */
    public val caller: String get() = visible(call.caller)

    /** Each argument's name with its whole value as JSON, and then each file. */
    public val details: List<Pair<String, String>>
        get() {
            val arguments = call.arguments.map { (name, value) -> name to value.toString() }
            val files = call.inputFiles.mapIndexed { place, file ->
                "File ${place + 1}" to "${JsonPrimitive(file.name)}, ${file.size} bytes"
            }
            return (arguments + files).map { (name, value) -> visible(name) to visible(value) }
        }

    /** What [Decision.ALLOW_ALWAYS] would cover, in a sentence. If it is null, do not offer that answer. */
    public val always: String?
        get() {
            val covered = when (consent.remember) {
                Remember.NEVER -> return null
                Remember.TOOL -> "any arguments"
                Remember.ARGUMENTS -> "only these arguments" + if (call.inputFiles.isEmpty()) "" else " and files"
            }
            val whose = if (call.caller == ROOT_CALLER) "" else " when $caller asks"
            val howLong = consent.rememberFor?.let { "for ${inWords(it)}" } ?: "until you withdraw it"
            return "\"Always\" allows ${call.tool} on this device with $covered$whose, $howLong."
        }

    /** Without the arguments, because this may be logged. */
    override fun toString(): String = "ConsentRequest(callId=${call.id}, tool=${call.tool})"
}

private val UNSEEN = Regex("""(?! )[\p{C}\p{Z}]""")

/** A model wrote the arguments: none of it may be unseen, or reorder the text around it. */
private fun visible(text: String) = text.replace(UNSEEN) { "\\u{${it.value.codePointAt(0).toString(16)}}" }

/** In the largest unit that gives it exactly. */
private fun inWords(duration: Duration): String {
    val millis = duration.inWholeMilliseconds
    val units = listOf("day" to 86_400_000, "hour" to 3_600_000, "minute" to 60_000, "second" to 1000)
    val (unit, size) = units.find { millis % it.second == 0L } ?: return "${millis / 1000.0} seconds"
    return "${millis / size} $unit" + if (millis / size == 1L) "" else "s"
}
