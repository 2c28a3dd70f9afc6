package toolbridge.link

import kotlinx.coroutines.async
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.selects.select
import kotlin.random.Random
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds

/**
 * A point in time, by two clocks. The monotonic one, which `delay` uses, stands still while a phone
 * sleeps, and the wall clock can be set back. So the one that has moved further counts.
 */
internal class Moment {
    private val monotonic = System.nanoTime()
    private val wall = System.currentTimeMillis()

    val age: Duration
        get() = maxOf((System.nanoTime() - monotonic).nanoseconds, (System.currentTimeMillis() - wall).milliseconds)

    suspend fun awaitAge(wanted: Duration) {
        while (age < wanted) delay(minOf(wanted - age, 1.seconds))
    }
}

/** Waits before another try: longer after each failure, and with jitter. */
internal suspend fun backOff(failures: Int, longest: Duration) =
    delay(minOf(100.milliseconds * (1 shl minOf(failures, 16)), longest) * Random.nextDouble(0.25, 1.0))

/** Gives what the first of [actions] to end gives, and cancels the others. */
internal suspend fun <T> firstOf(vararg actions: suspend () -> T): T = coroutineScope {
    val started = actions.map { async { it() } }
    select { started.forEach { each -> each.onAwait { it } } }.also { coroutineContext.cancelChildren() }
}
