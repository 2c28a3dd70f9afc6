// The device that `toolbridge conformance` runs. docs/conformance.md describes its tools.

package conformance

import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.FlowCollector
import kotlinx.coroutines.flow.flow
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonPrimitive
import toolbridge.Consent
import toolbridge.ConsentRequest
import toolbridge.Decision
import toolbridge.Denied
import toolbridge.Device
import toolbridge.ToolContext
import toolbridge.ToolOptions
import toolbridge.Transport
import java.io.File
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.seconds

/** The one argument, which may be left out, is the transport. */
suspend fun main(arguments: Array<String>) {
    val device = Device(
        url = System.getenv("TOOLBRIDGE_URL"),
        stateDir = File(System.getenv("TOOLBRIDGE_STATE_DIR")),
        token = { File(System.getenv("TOOLBRIDGE_TOKEN_FILE")).readText() },
        onConsent = ::decideAsTold,
    )
    device.addConformanceTools()
    device.run(Transport.valueOf(arguments.firstOrNull()?.uppercase() ?: "WEBSOCKET"))
}

suspend fun decideAsTold(request: ConsentRequest): Decision =
    Decision.valueOf((request.call.arguments["decision"] ?: awaitCancellation()).jsonPrimitive.content.uppercase())

@Serializable
class Steps(
    val trace: String,
    val gate: String? = null,
    val progress: String? = null,
    val error: String? = null,
    val length: Int? = null,
    val value: JsonElement = JsonNull,
    val before: List<JsonElement> = emptyList(),
    val after: List<JsonElement> = emptyList(),
    val to: Int = 0,
    val paths: List<String> = emptyList(),
    val folder: String = "",
    val name: String = "",
) {
    inline fun <T> traced(action: () -> T): T {
        File(trace).appendText("started\n")
        try {
            return action()
        } finally {
            File(trace).appendText("ended\n")
        }
    }

    suspend fun passGate() {
        while (gate != null && !File(gate).exists()) delay(20)
    }
}

fun Device.addConformanceTools() {
    val idempotent = options(lease = 3.seconds)
    traced("work", options(), ToolContext::work)
    traced("work_idempotent", idempotent, ToolContext::work)
    traced("work_long_lease", options(lease = 1.hours), ToolContext::work)
    traced("work_with_consent", options(consent = Consent("May it work?")), ToolContext::work)

    streaming("recite", options()) { recite(it) }
    streaming("recite_idempotent", idempotent) { recite(it) }
    streaming("count", options()) { for (number in 1..it.to) emit(JsonPrimitive(number)) }

    traced("send", options(), ToolContext::send)
    traced("send_idempotent", idempotent, ToolContext::send)
    traced("receive", options()) { steps ->
        call.inputFiles.map {
            download(it, File(steps.folder, it.id))
            listOf<JsonElement>(JsonPrimitive(it.name), JsonPrimitive(it.mimeType), JsonPrimitive(it.size))
        }
    }
    traced("photo", options()) {
        summary = "Took a photo"
        attach(ByteArray(256, Int::toByte), "image/png")
        mapOf("width" to 1)
    }
    traced<Unit>("decline", options()) { throw Denied(it.error.orEmpty()) }
    traced("not_json", options()) { listOf(Double.NaN) }
    traced("add_tool", options()) { traced(it.name, options(), ToolContext::work) }
}

private suspend fun ToolContext.work(steps: Steps): JsonElement {
    steps.progress?.let { progress(it, 0.5) }
    steps.passGate()
    steps.error?.let(::error)
    return steps.length?.let { JsonPrimitive("é".repeat(it)) } ?: steps.value
}

private suspend fun FlowCollector<JsonElement>.recite(steps: Steps) {
    steps.before.forEach { emit(it) }
    steps.passGate()
    steps.after.forEach { emit(it) }
    steps.error?.let(::error)
}

private fun ToolContext.send(steps: Steps): JsonElement {
    steps.paths.forEach { sendFile(File(it), "video/mp4") }
    return steps.value
}

private val ANY_OBJECT = JsonObject(mapOf("type" to JsonPrimitive("object")))

/** A tool with a lease is idempotent, and every tool takes any object. */
private fun options(lease: Duration? = null, consent: Consent? = null) =
    ToolOptions(consent, idempotent = lease != null, lease = lease, parameters = ANY_OBJECT)

private inline fun <reified R> Device.traced(
    name: String,
    options: ToolOptions,
    noinline body: suspend ToolContext.(Steps) -> R,
) = tool(name, options = options) { steps: Steps -> steps.traced { body(steps) } }

private fun Device.streaming(
    name: String,
    options: ToolOptions,
    body: suspend FlowCollector<JsonElement>.(Steps) -> Unit,
) = streamingTool(name, options = options) { steps: Steps -> flow { steps.traced { body(steps) } } }
