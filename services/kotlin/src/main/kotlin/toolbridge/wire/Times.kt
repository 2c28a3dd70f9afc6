package toolbridge.wire

import kotlinx.serialization.KSerializer
import kotlinx.serialization.SerializationException
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.PrimitiveSerialDescriptor
import kotlinx.serialization.encoding.Decoder
import kotlinx.serialization.encoding.Encoder
import java.time.Instant
import java.time.OffsetDateTime
import java.time.format.DateTimeParseException
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit

internal fun Duration.inSeconds() = toDouble(DurationUnit.SECONDS)

internal object DurationAsSeconds : KSerializer<Duration> {
    override val descriptor = PrimitiveSerialDescriptor("toolbridge.Seconds", PrimitiveKind.DOUBLE)

    override fun serialize(encoder: Encoder, value: Duration) = encoder.encodeDouble(value.inSeconds())

    override fun deserialize(decoder: Decoder) = decoder.decodeDouble().seconds
}

internal object InstantAsText : KSerializer<Instant> {
    override val descriptor = PrimitiveSerialDescriptor("toolbridge.Instant", PrimitiveKind.STRING)

    override fun serialize(encoder: Encoder, value: Instant) = encoder.encodeString(value.toString())

    override fun deserialize(decoder: Decoder): Instant = try {
        OffsetDateTime.parse(decoder.decodeString()).toInstant()
    } catch (error: DateTimeParseException) {
        throw SerializationException(error)
    }
}
