// The examples of docs/kotlin.md. A test checks that the page has them as they stand here.

package examples

import kotlinx.coroutines.flow.asFlow
import kotlinx.coroutines.flow.map
import kotlinx.serialization.Serializable
import toolbridge.Consent
import toolbridge.ConsentRequest
import toolbridge.Decision
import toolbridge.Description
import toolbridge.Device
import toolbridge.Message
import toolbridge.Remember
import toolbridge.ToolOptions
import java.io.File
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

@Serializable
class Search(@Description("Part of a note's name") val query: String, val limit: Int = 10)

fun newDevice(url: String, folder: File, fetchToken: suspend () -> String): Device {
    val device = Device(url, File(folder, "toolbridge"), token = fetchToken, onConsent = ::ask)
    device.tool("find_notes", "Find notes by name.") { search: Search ->
        folder.list().orEmpty().filter { search.query in it }.sorted().take(search.limit)
    }
    return device
}

fun addBackup(device: Device, notes: List<File>) {
    val consent = Consent("Send your notes?", remember = Remember.ARGUMENTS, rememberFor = 1.hours)
    val options = ToolOptions(consent, timeout = 10.minutes)
    device.streamingTool("back_up", "Send every note.", options) { _: Unit ->
        summary = "Sent ${notes.size} notes"
        notes.asFlow().map { note ->
            sendFile(note, "text/plain")
            "Adding ${note.name}"
        }
    }
}

suspend fun ask(request: ConsentRequest): Decision {
    val details = request.details.map { (name, value) -> "$name: $value" }
    val lines = listOf(request.message, "Asked by ${request.caller}") + details
    return showDialog(lines, always = request.always)
}

suspend fun handlePush(device: Device, notify: (ConsentRequest) -> Unit): Boolean {
    val report = device.runWaitingCalls(budget = 2.minutes, linger = 2.seconds)
    report.awaitingConsent.forEach(notify)
    return report.shouldRetry
}

suspend fun chat(device: Device, id: String, render: (List<Message>) -> Unit) {
    val conversation = device.conversation(id)
    conversation.send("Which notes do I have?")
    conversation.messages.collect { render(it) }
}

/** The page leaves this to the app. */
private fun showDialog(lines: List<String>, always: String?) =
    if (lines.isNotEmpty() && always != null) Decision.ALLOW_ALWAYS else Decision.DENY
