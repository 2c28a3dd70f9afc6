package toolbridge.calls

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.first
import kotlinx.serialization.json.JsonObject
import toolbridge.Refused
import toolbridge.Rejection
import toolbridge.link.backOff
import toolbridge.link.log
import toolbridge.wire.frame
import toolbridge.wire.mayPass
import kotlin.time.Duration.Companion.seconds

/** Keeps the backend's list of this connection's tools the same as the device's. */
internal class Declarations(private val runner: Runner) {
    private val setup = runner.setup
    private val connection = runner.connection
    private val declared = MutableStateFlow(emptyList<JsonObject>())

    /** The tools for a `hello`. */
    fun takeCurrent() = current().also { declared.value = it }

    suspend fun awaitDeclared() = declared.first { it == current() }

    suspend fun keepDeclared(): Nothing {
        var failures = 0
        while (true) {
            // A welcome can change the list too, by showing that the backend is too old for a tool.
            combine(setup.tools, connection.link) { _, link ->
                link != null && current() != declared.value
            }.first { it }
            val tools = current()
            try {
                note(connection.askOnce(frame("tools", "tools" to tools)).rejected)
            } catch (refusal: Refused) {
                note(listOf(Rejection("", "The tools were not changed: ${refusal.message}")))
                if (refusal.mayPass || refusal.code == "unauthorized") {
                    backOff(failures++, 30.seconds)
                    continue
                }
            }
            failures = 0
            runner.toolsDeclared()
            declared.value = tools
        }
    }

    fun note(byBackend: List<Rejection>) {
        val all = byBackend + setup.tools.value.values.mapNotNull { tool ->
            tool.missingAt(connection.level)?.let { Rejection(tool.name, "The backend is too old for $it.") }
        }
        (all - setup.rejected.value.toSet()).forEach { log.warning("Rejected '${it.name}': ${it.message}") }
        setup.rejected.value = all
    }

    private fun current() = runner.tools().values.map { it.declaration }
}
