// JSON Schemas, made from what kotlinx.serialization knows of a class.
@file:OptIn(ExperimentalSerializationApi::class)

package toolbridge.tools

import kotlinx.serialization.ExperimentalSerializationApi
import kotlinx.serialization.descriptors.PolymorphicKind
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.descriptors.SerialKind
import kotlinx.serialization.descriptors.StructureKind
import kotlinx.serialization.descriptors.elementDescriptors
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.descriptors.nonNullOriginal
import kotlinx.serialization.json.JsonClassDiscriminator
import kotlinx.serialization.json.JsonObject
import toolbridge.Description
import toolbridge.wire.objectOf

internal fun schemaOf(descriptor: SerialDescriptor): JsonObject = SchemaMaker().make(descriptor)

private const val JSON_PACKAGE = "kotlinx.serialization.json."
private const val ISO_DURATION = "^-?P([0-9]+D)?(T([0-9]+H)?([0-9]+M)?([0-9.]+S)?)?$"
private val WHOLE_NUMBERS = setOf(PrimitiveKind.BYTE, PrimitiveKind.SHORT, PrimitiveKind.INT, PrimitiveKind.LONG)

private class SchemaMaker {
    private val underWay = HashSet<SerialDescriptor>()

    /** The classes that contain themselves. Only these get a `$ref`, since models read plain schemas best. */
    private val names = HashMap<SerialDescriptor, String>()
    private val definitions = LinkedHashMap<String, JsonObject>()

    fun make(root: SerialDescriptor) = of(root).with("\$defs" to definitions.ifEmpty { null }?.let(::JsonObject))

    private fun of(descriptor: SerialDescriptor): JsonObject {
        if (descriptor.isNullable) return objectOf("anyOf" to listOf(of(descriptor.nonNullOriginal), typed("null")))
        val isClass = descriptor.kind == StructureKind.CLASS || descriptor.kind == PolymorphicKind.SEALED
        if (isClass && !underWay.add(descriptor)) {
            return objectOf("\$ref" to "#/\$defs/" + names.getOrPut(descriptor) { "Type${names.size + 1}" })
        }
        val schema = shapeOf(descriptor).describedBy(descriptor.annotations)
        underWay.remove(descriptor)
        names[descriptor]?.let { definitions[it] = schema }
        return schema
    }

    private fun shapeOf(descriptor: SerialDescriptor): JsonObject = when {
        descriptor.serialName == JSON_PACKAGE + "JsonObject" -> typed("object")

        descriptor.serialName == JSON_PACKAGE + "JsonArray" -> typed("array")

        descriptor.serialName.startsWith(JSON_PACKAGE) -> objectOf()

        descriptor.serialName == "kotlin.time.Duration" -> typed("string").with("pattern" to ISO_DURATION)

        descriptor.isInline -> of(descriptor.getElementDescriptor(0))

        else -> when (descriptor.kind) {
            PrimitiveKind.BOOLEAN -> typed("boolean")
            PrimitiveKind.STRING -> typed("string")
            PrimitiveKind.CHAR -> typed("string").with("minLength" to 1, "maxLength" to 1)
            PrimitiveKind.FLOAT, PrimitiveKind.DOUBLE -> typed("number")
            is PrimitiveKind -> typed("integer")
            SerialKind.ENUM -> typed("string").with("enum" to descriptor.elementNames.toList())
            StructureKind.LIST -> typed("array").with("items" to of(descriptor.getElementDescriptor(0)))
            StructureKind.MAP -> dictionaryOf(descriptor)
            StructureKind.CLASS, StructureKind.OBJECT -> recordOf(descriptor)
            PolymorphicKind.SEALED -> choiceOf(descriptor)
            else -> throw IllegalArgumentException("No schema can be made for ${descriptor.serialName}.")
        }
    }

    private fun dictionaryOf(map: SerialDescriptor): JsonObject {
        val (key, value) = map.elementDescriptors.toList()
        val keys = when (key.kind) {
            in WHOLE_NUMBERS -> objectOf("pattern" to "^-?[0-9]+$")
            SerialKind.ENUM -> objectOf("enum" to key.elementNames.toList())
            else -> null
        }
        return typed("object").with("propertyNames" to keys, "additionalProperties" to of(value))
    }

    private fun recordOf(descriptor: SerialDescriptor, tag: String? = null): JsonObject {
        val places = 0 until descriptor.elementsCount
        val tagged = listOfNotNull(tag).associateWith { typed("string").with("enum" to listOf(descriptor.serialName)) }
        val properties = places.associate {
            val schema = of(descriptor.getElementDescriptor(it)).describedBy(descriptor.getElementAnnotations(it))
            descriptor.getElementName(it) to schema
        }
        val required =
            listOfNotNull(tag) + places.filterNot(descriptor::isElementOptional).map(descriptor::getElementName)
        return typed("object").with(
            "properties" to JsonObject(tagged + properties),
            "required" to required.ifEmpty { null },
            "additionalProperties" to false,
        )
    }

    /** The second element of a sealed class's descriptor lists its subclasses. */
    private fun choiceOf(sealed: SerialDescriptor): JsonObject {
        val tag = sealed.annotations.filterIsInstance<JsonClassDiscriminator>().firstOrNull()?.discriminator ?: "type"
        val subclasses = sealed.getElementDescriptor(1).elementDescriptors
        return objectOf("anyOf" to subclasses.map { recordOf(it, tag).describedBy(it.annotations) })
    }
}

private fun typed(type: String) = objectOf("type" to type)

private fun JsonObject.with(vararg fields: Pair<String, Any?>) = JsonObject(this + objectOf(*fields))

private fun JsonObject.describedBy(annotations: List<Annotation>) =
    with("description" to annotations.filterIsInstance<Description>().firstOrNull()?.text)
