// An app that tests/kotlin steers. Each line of its input is a command, and each of its output an
// event or the end of a command. One process has many devices, because a JVM is slow to start.

package driver

import conformance.addConformanceTools
import conformance.decideAsTold
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.encodeToJsonElement
import okhttp3.OkHttpClient
import toolbridge.ConsentRequest
import toolbridge.Decision
import toolbridge.Device
import toolbridge.FileInfo
import toolbridge.Message
import toolbridge.Part
import toolbridge.Refused
import java.io.File
import java.util.concurrent.ConcurrentHashMap
import kotlin.system.exitProcess
import kotlin.time.Duration.Companion.seconds

@Serializable
private class Command(
    val id: Int,
    val device: String,
    val action: String,
    val url: String = "",
    val folder: String = "",
    val budget: Double = 60.0,
    val linger: Double = 0.0,
    val name: String = "",
    val text: String = "",
    val context: JsonElement? = null,
    val agent: String? = null,
    val files: List<FileInfo> = emptyList(),
    val command: Int = 0,
)

private val devices = ConcurrentHashMap<String, Device>()
private val jobs = ConcurrentHashMap<Int, Job>()

fun main(): Unit = runBlocking(Dispatchers.Default) {
    for (line in System.`in`.bufferedReader().lineSequence()) {
        val command = Json.decodeFromString<Command>(line)
        jobs[command.id] = launch(Dispatchers.IO) {
            val ending = try {
                "value" to command.perform()
            } catch (_: CancellationException) {
                "value" to "cancelled"
            } catch (error: Exception) {
                "error" to listOf((error as? Refused)?.code ?: error.javaClass.simpleName, error.message)
            }
            say("id" to command.id, ending)
        }
    }
    exitProcess(0)
}

private suspend fun Command.perform(): Any? {
    val token: suspend () -> String = { File(folder, "token").readText() }
    if (action == "new") return devices.put(device, newDevice(token))
    if (action == "new_without_token") return devices.put(device, newDevice { awaitCancellation() })
    if (action == "new_example") return devices.put(device, examples.newDevice(url, File(folder), token))
    val own = devices.getValue(device)
    val chat = own.conversation(name)
    val render = { messages: List<Message> -> tell("messages", messages) }
    return when (action) {
        "cancel" -> jobs.getValue(command).cancel()

        "run" -> own.run()

        "connected" -> own.isConnected.first { it }

        "rejected" -> own.rejected.first { it.isNotEmpty() }.associate { it.name to it.message }

        "define" -> own.define(name, text)

        "remove_tool" -> own.removeTool(name)

        "wake" -> own.runWaitingCalls(budget.seconds, linger.seconds).run {
            mapOf("outcomes" to outcomes, "asking" to awaitingConsent, "failure" to failure, "retry" to shouldRetry)
        }

        "decide" -> own.decide(name, Decision.valueOf(text))

        "grants" -> own.grants().map { listOf(it.tool, it.caller, it.scope, it.expiresAt != null) }

        "withdraw_grant" -> own.withdrawGrant(name)

        "sign_out" -> own.signOut()

        "upload" -> Json.encodeToJsonElement(own.upload(File(text), "text/plain"))

        "download" -> own.download(files.single(), File(text))

        "follow" -> chat.messages.collect { render(it) }

        "send" -> chat.send(text, files, context, agent)

        "stop" -> chat.stop()

        "regenerate" -> chat.regenerate()

        "rename" -> chat.rename(text).title

        "delete" -> chat.delete()

        "conversations" -> own.conversations().conversations.associate { it.id to it.title }

        "example_backup" -> examples.addBackup(own, listOf(File(text)))

        "example_push" -> examples.handlePush(own) { tell("prompt", it) }

        "example_chat" -> examples.chat(own, name, render)

        else -> error("There is no action $action.")
    }
}

private fun Command.newDevice(token: suspend () -> String): Device {
    val http = OkHttpClient.Builder().addInterceptor { it.proceed(it.request()).also { tell("intercepted", true) } }
    val ask: suspend (ConsentRequest) -> Decision = { request ->
        tell("prompt", request)
        try {
            decideAsTold(request)
        } finally {
            tell("prompt_closed", request.call.id)
        }
    }
    return Device(url, File(folder, "state"), token, ask, http = http.build()).apply {
        addConformanceTools()
        addTestTools()
    }
}

private fun Command.tell(event: String, value: Any?) = say("device" to device, "event" to event, "value" to value)

private fun say(vararg fields: Pair<String, Any?>) = println(jsonOf(fields.toMap()))

private fun jsonOf(value: Any?): JsonElement = when (value) {
    is JsonElement -> value

    is Map<*, *> -> JsonObject(value.entries.associate { "${it.key}" to jsonOf(it.value) })

    is List<*> -> JsonArray(value.map(::jsonOf))

    is Pair<*, *> -> jsonOf(value.toList())

    is Boolean -> JsonPrimitive(value)

    is Number -> JsonPrimitive(value)

    is Part.Text -> jsonOf(value.text)

    is Part.Step -> jsonOf(value.call.tool to value.call.state)

    is Part.Data -> jsonOf(value.type to value.data)

    is Message -> value.run {
        jsonOf(listOf(status, parts) + files.map { Json.encodeToJsonElement(it) } + listOfNotNull(error))
    }

    is ConsentRequest -> value.run {
        jsonOf(
            mapOf(
                "call" to call.id,
                "text" to toString(),
                "message" to message,
                "caller" to caller,
                "details" to details,
                "always" to always,
            ),
        )
    }

    else -> JsonPrimitive(value?.toString())
}
