package toolbridge

/**
 * The backend refused a request, or could not be reached, which has the [code] `unavailable`.
 * docs/errors.md lists the codes. A later backend may add more.
 */
public class Refused internal constructor(
    public val code: String,
    override val message: String,
    internal val isTokenExpired: Boolean = false,
    cause: Throwable? = null,
) : Exception(message, cause)

/** Thrown by a tool or by the consent callback, to end the call `denied` with this message. */
public class Denied(override val message: String) : Exception(message)
