package toolbridge.link

import toolbridge.Call
import toolbridge.wire.Frame
import toolbridge.wire.Welcome

/** One connection to a backend. It only moves frames, and throws each refusal as `Refused`. */
internal interface Link {
    /** Connects, and passes on what arrives until the connection ends. */
    suspend fun serve(hello: Frame, listener: Listener): Nothing

    suspend fun request(frame: Frame): Frame
}

internal interface Listener {
    fun welcomed(welcome: Welcome)

    fun heard(call: Call)

    /** Every call that was open at the welcome has been heard. A socket cannot tell. */
    fun caughtUp()
}
