// Tools for what the conformance device does not show.

package driver

import conformance.Steps
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.withTimeout
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import toolbridge.Consent
import toolbridge.Description
import toolbridge.Device
import toolbridge.Remember
import toolbridge.ToolOptions
import java.io.File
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

fun Device.addTestTools() {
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
