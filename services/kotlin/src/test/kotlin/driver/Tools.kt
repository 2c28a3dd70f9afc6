// Tools for what the conformance device does not show.

package driver

import conformance.Steps
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.withTimeout
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import toolbridge.Consent
import toolbridge.Description
import toolbridge.Device
import toolbridge.Remember
import toolbridge.ToolOptions
import java.io.File
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours

@Serializable
enum class Pace {
    @SerialName("slow")
    SLOW,
    FAST,
}

@Serializable
@JvmInline
value class Seat(val number: Int)

@Serializable
sealed interface Payment {
    @Serializable
    @SerialName("card")
    class Card(val last4: String) : Payment

    @Serializable
    @SerialName("cash")
    data object Cash : Payment
}

@Serializable
class Stop(val town: String, val next: Stop? = null)

@Serializable
@Description("A journey")
class Trip(
    @Description("Where it begins") val from: String,
    @SerialName("ticket_id") val ticketId: Long,
    val pace: Pace = Pace.SLOW,
    val seats: List<Seat> = emptyList(),
    val prices: Map<String, Double> = emptyMap(),
    val isReturn: Boolean? = null,
    val payment: Payment = Payment.Cash,
    val route: Stop? = null,
    val extra: JsonElement = JsonNull,
)

@Serializable
class Timetable(val waits: Map<Int, Duration>, val fares: Map<Pace, Int> = emptyMap())

/** Defines a tool with [text] as the value of one option, or one that returns a flow. */
fun Device.define(option: String, text: String) {
    val options = when (option) {
        "timeout" -> ToolOptions(timeout = Duration.parse(text))
        "lease" -> ToolOptions(lease = Duration.parse(text))
        "rememberFor" -> ToolOptions(Consent("May it?", rememberFor = Duration.parse(text)))
        "attempts" -> ToolOptions(attempts = text.toInt())
        "parameters" -> ToolOptions(parameters = JsonObject(mapOf("maximum" to JsonPrimitive(text.toDouble()))))
        else -> return tool("defined") { _: Unit -> flowOf(text) }
    }
    tool("defined", options = options) { _: Unit -> text }
}

fun Device.addTestTools() {
    tool("plan") { timetable: Timetable -> timetable }
    tool<Steps, Unit>("report") { steps ->
        progress("Counting", steps.paths.single().toDouble())
        awaitCancellation()
    }
    tool("book", "Book a trip.") { trip: Trip -> trip }
    tool("half_a_character") { _: Unit -> "😀".take(1) }
    tool<Unit, Unit>("time_out") { withTimeout(1) { awaitCancellation() } }
    tool<Unit, Unit>("unwritten") { TODO("Not yet.") }
    tool("block") { steps: Steps ->
        steps.traced { while (!File(steps.gate!!).exists()) Thread.sleep(20) }
        steps.value
    }
    tool("send_temporary") { steps: Steps -> sendFile(File(steps.paths.single()), "text/plain", temporary = true) }
    val narrow = Consent("Read this note?", remember = Remember.ARGUMENTS, rememberFor = 1.hours)
    tool("read_note", options = ToolOptions(narrow)) { _: JsonObject -> "read" }
    tool("pay", options = ToolOptions(Consent("Pay?", remember = Remember.NEVER))) { _: JsonObject -> "paid" }
}
