package toolbridge

/** What [Device.runWaitingCalls] did. */
@ConsistentCopyVisibility
public data class WakeReport internal constructor(
    /** By the call's id. */
    val outcomes: Map<String, Outcome>,
    /** These wait for the person. Show a notification that opens the app, or use [Device.decide]. */
    val awaitingConsent: List<ConsentRequest>,
    /** Why the waiting calls could not be fetched, if they could not. */
    val failure: String?,
) {
    /** Whether another run has something to do, so that WorkManager should be told to retry. */
    val shouldRetry: Boolean get() = failure != null || Outcome.UNFINISHED in outcomes.values
}

public enum class Outcome {
    /** The backend has taken the tool's output. */
    COMPLETED,

    /** The backend has taken an error. That is `interrupted` if the tool was cut short. */
    FAILED,

    /** There is nothing for this device to do: the call has ended, is another's, or was refused to it. */
    DROPPED,

    /** A later run must start it, run it again if it is idempotent, or hand in its result. */
    UNFINISHED,
}
