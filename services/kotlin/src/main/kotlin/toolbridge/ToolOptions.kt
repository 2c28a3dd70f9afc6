package toolbridge

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.SerialInfo
import kotlinx.serialization.json.JsonObject
import toolbridge.wire.exact
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days

private const val MOST_ATTEMPTS = 100
private val LONGEST_GRANT = 3650.days

/** The rest of a tool's definition. What is left out has the backend's default. */
public class ToolOptions(
    public val consent: Consent? = null,
    /** Whether it is safe to run the tool again after a crash or a lapsed lease. */
    public val idempotent: Boolean = false,
    public val timeout: Duration? = null,
    public val lease: Duration? = null,
    public val attempts: Int? = null,
    public val mode: Mode? = null,
    public val tags: List<String> = emptyList(),
    public val instructions: String? = null,
    /** A JSON Schema to declare in place of the one that is made from the arguments' class. */
    public val parameters: JsonObject? = null,
) {
    // A number that the backend cannot take would spoil the declaration of every tool.
    init {
        val rememberFor = consent?.rememberFor
        for ((name, duration) in mapOf("timeout" to timeout, "lease" to lease, "rememberFor" to rememberFor)) {
            require(duration == null || (duration.isPositive() && duration.isFinite())) {
                "$name must be finite and more than zero, not $duration."
            }
        }
        require(rememberFor == null || rememberFor <= LONGEST_GRANT) {
            "rememberFor is at most $LONGEST_GRANT, not $rememberFor."
        }
        require(attempts == null || attempts in 1..MOST_ATTEMPTS) {
            "attempts is from 1 to $MOST_ATTEMPTS, not $attempts."
        }
        parameters?.let(::exact) // refuses NaN and infinities
    }
}

/** Whether a turn waits for the call's result, gets it later, or only delivers the call. */
public enum class Mode { BLOCKING, ASYNC, NOTIFY }

/** Describes a class or a property to the model, in the schema that is made from it. */
@OptIn(ExperimentalSerializationApi::class)
@SerialInfo
@Target(AnnotationTarget.CLASS, AnnotationTarget.PROPERTY)
public annotation class Description(val text: String)
