package toolbridge

import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.KSerializer
import kotlinx.serialization.Serializable
import kotlinx.serialization.serializer
import okhttp3.OkHttpClient
import toolbridge.calls.Session
import toolbridge.calls.Setup
import toolbridge.calls.consentFrame
import toolbridge.calls.runWithin
import toolbridge.calls.signOut
import toolbridge.files.Upload
import toolbridge.link.Gateway
import toolbridge.link.PATIENCE
import toolbridge.tools.Tool
import toolbridge.wire.frame
import toolbridge.wire.read
import java.io.File
import kotlin.time.Duration

/**
 * One install of an app: its tools, and the two ways to serve them, [run] and [runWaitingCalls].
 * Making one does no I/O. Every member may be used from any thread.
 *
 * @param stateDir a folder for the journal, which must outlast the process and must not be backed up.
 * @param token gives a device token. It is called for each connection, and when a token has expired.
 * @param onConsent asks the person, and is cancelled when the prompt should close. Without it, [run] denies.
 * @param installId names the install if the token is an outside issuer's.
 * @param http gives its TLS settings, proxy and interceptors. The device sets its own timeouts.
 * @param concurrency how many calls each run serves at once.
 */
public class Device(
    url: String,
    stateDir: File,
    token: suspend () -> String,
    private val onConsent: (suspend (ConsentRequest) -> Decision)? = null,
    installId: String? = null,
    http: OkHttpClient? = null,
    concurrency: Int = 16,
) {
    private val gateway = Gateway(url, token, installId, http)
    private val setup = Setup(gateway, stateDir, concurrency)
    private val isOpen = MutableStateFlow(false)

    /** Whether [run] has a connection. */
    public val isConnected: StateFlow<Boolean> = isOpen.asStateFlow()

    /** The tools that the backend did not take when they were last declared. */
    public val rejected: StateFlow<List<Rejection>> = setup.rejected.asStateFlow()

    /** Adds a tool, or replaces the one of that name. Its schemas are made from [A] and [R]. */
    public inline fun <reified A, reified R> tool(
        name: String,
        description: String = "",
        options: ToolOptions = ToolOptions(),
        noinline body: suspend ToolContext.(A) -> R,
    ): Unit = tool(name, description, options, serializer<A>(), serializer<R>(), body)

    public fun <A, R> tool(
        name: String,
        description: String,
        options: ToolOptions,
        arguments: KSerializer<A>,
        output: KSerializer<R>,
        body: suspend ToolContext.(A) -> R,
    ): Unit = add(Tool.returning(name, description, options, arguments, output, body))

    /** Adds a tool that sends each value of its flow as a chunk. */
    public inline fun <reified A, reified C> streamingTool(
        name: String,
        description: String = "",
        options: ToolOptions = ToolOptions(),
        noinline body: suspend ToolContext.(A) -> Flow<C>,
    ): Unit = streamingTool(name, description, options, serializer<A>(), serializer<C>(), body)

    public fun <A, C> streamingTool(
        name: String,
        description: String,
        options: ToolOptions,
        arguments: KSerializer<A>,
        chunk: KSerializer<C>,
        body: suspend ToolContext.(A) -> Flow<C>,
    ): Unit = add(Tool.streaming(name, description, options, arguments, chunk, body))

    /** Its waiting calls fail, and its running ones go on. */
    public fun removeTool(name: String): Unit = setup.tools.update { it - name }

    private fun add(tool: Tool) = setup.tools.update { it + (tool.name to tool) }

    /**
     * Stays connected and serves calls, until it is cancelled or [signOut] is called.
     *
     * @throws Refused if connecting again cannot help, as when the install was revoked.
     */
    public suspend fun run(transport: Transport = Transport.WEBSOCKET) {
        val ask: suspend (ConsentRequest) -> Decision =
            onConsent ?: { throw Denied("The device has nobody to ask for consent.") }
        Session(setup, transport, ask, isOpen).serve { awaitCancellation() }
    }

    /**
     * Fetches the waiting calls over HTTP, runs them, and hands in their results and any that the
     * journal still has. It returns once it has had nothing to do for [linger], and within [budget].
     *
     * Calls start only in the first half of the budget. Tools that still run near its end are
     * cancelled. It asks the person nothing, and may be used while [run] is active.
     *
     * @throws Refused if trying again cannot help, as when the install was revoked.
     */
    public suspend fun runWaitingCalls(budget: Duration, linger: Duration = Duration.ZERO): WakeReport =
        runWithin(setup, budget, linger)

    /** Answers one of [WakeReport.awaitingConsent]. An allowed call then waits for the next run. */
    public suspend fun decide(callId: String, decision: Decision) {
        gateway.ask(consentFrame(callId, decision))
    }

    public suspend fun grants(): List<Grant> = gateway.ask(frame("grants"))["grants"].read()

    public suspend fun withdrawGrant(tool: String) {
        gateway.ask(frame("withdraw_grant", "tool" to tool))
    }

    /** Revokes this install for good, ends this device's runs, and deletes the install's journal. */
    public suspend fun signOut(): Unit = signOut(setup)

    public fun conversation(id: String): Conversation = Conversation(id, gateway)

    /** A page of the user's conversations, the latest first. */
    public suspend fun conversations(cursor: String? = null, limit: Int = 50): ConversationPage {
        gateway.requireLevel2("a list of conversations")
        return gateway.ask(frame("conversations", "cursor" to cursor, "limit" to limit)).read()
    }

    /** Stores a file for a message. */
    public suspend fun upload(file: File, mimeType: String, name: String = file.name): FileInfo =
        setup.transfers.store(Upload.of(file, name, mimeType, isTemporary = false))

    /** Saves a message's file. Nothing is at [target] until all has come and is checked. */
    public suspend fun download(file: FileInfo, target: File): Unit = setup.transfers.download(file, target, PATIENCE)
}

/** [HTTP] is for networks that pass no WebSocket. */
public enum class Transport { WEBSOCKET, HTTP }

/** A tool that the backend did not take, and why. */
@Serializable
@ConsistentCopyVisibility
public data class Rejection internal constructor(val name: String, val message: String)
