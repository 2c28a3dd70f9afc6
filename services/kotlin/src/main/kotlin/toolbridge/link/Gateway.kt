package toolbridge.link

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.withContext
import kotlinx.serialization.json.JsonObject
import okhttp3.ConnectionPool
import okhttp3.Dispatcher
import okhttp3.HttpUrl
import okhttp3.HttpUrl.Companion.toHttpUrlOrNull
import okhttp3.MediaType.Companion.toMediaType
import okhttp3.OkHttpClient
import okhttp3.Request
import okhttp3.RequestBody.Companion.toRequestBody
import okhttp3.Response
import toolbridge.Refused
import toolbridge.wire.API_LEVEL
import toolbridge.wire.Frame
import toolbridge.wire.Refusal
import toolbridge.wire.frame
import toolbridge.wire.mayPass
import toolbridge.wire.parseObject
import toolbridge.wire.read
import toolbridge.wire.readOrNull
import toolbridge.wire.refusalOf
import toolbridge.wire.unavailable
import java.io.IOException
import java.net.URLEncoder
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import kotlin.concurrent.thread
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

/** How long a request of the app's own is tried again. */
internal val PATIENCE = 30.seconds

internal const val CHECK_THE_PATH = "Check the path in the device's URL: the SDK adds /v1/device to it."

private const val SILENCE_SECONDS = 30L

// Buffers on the way hide how far an upload is, so its answer gets the time that they take at this rate.
private const val SLOWEST_BYTES_PER_SECOND = 16_000
private const val MOST_BUFFERED_BYTES = 4L shl 20

/** HTTP to a backend: its address, the way there, and the device's token. */
internal class Gateway(
    url: String,
    private val tokenSource: suspend () -> String,
    private val installId: String?,
    http: OkHttpClient?,
) {
    private val base = requireNotNull(url.replace(Regex("^ws"), "http").toHttpUrlOrNull()) {
        "The backend's URL is not valid. Write it as https://HOST"
    }
    private val threads = Dispatchers.IO.limitedParallelism(256)
    private val pool = ConnectionPool()

    @Volatile
    private var token: String? = null

    val client by lazy {
        val daemons = Executors.newCachedThreadPool { thread(start = false, isDaemon = true, block = it::run) }
        (http?.newBuilder() ?: OkHttpClient.Builder())
            .dispatcher(Dispatcher(daemons))
            .connectionPool(pool)
            .cache(null)
            .followRedirects(false)
            .callTimeout(0, TimeUnit.SECONDS)
            .pingInterval(0, TimeUnit.SECONDS) // OkHttp's own pings would drop a link that is only slow
            .connectTimeout(15, TimeUnit.SECONDS)
            .readTimeout(SILENCE_SECONDS, TimeUnit.SECONDS)
            .writeTimeout(SILENCE_SECONDS, TimeUnit.SECONDS)
            .build()
    }

    fun url(vararg path: String): HttpUrl.Builder = base.newBuilder()
        .encodedPath(base.encodedPath.trimEnd('/').removeSuffix("/v1/device") + "/v1")
        .apply { path.forEach(::addPathSegment) }

    fun request(url: HttpUrl.Builder) = Request.Builder().url(url.build())

    fun hello(token: String, tools: List<JsonObject>?) = frame(
        "hello",
        "protocol" to 1,
        "api" to API_LEVEL,
        "token" to token,
        "install_id" to installId,
        "tools" to tools,
    )

    /** Those that were kept through a sleep or a change of network are dead, and would not say so. */
    fun dropIdleConnections() = pool.evictAll()

    suspend fun freshToken(): String {
        val given = try {
            withContext(threads) { tokenSource() }.trim()
        } catch (error: Exception) {
            currentCoroutineContext().ensureActive()
            // The error's text could hold a credential, and this message is logged.
            throw Refused("unavailable", "The token callback threw ${error.javaClass.name}.", cause = error)
        }
        if (given.isEmpty()) throw unavailable("The token callback gave no token.")
        if (given.any { it !in ' '..'~' }) throw Refused("unauthorized", "The token is not one line of ASCII.")
        return given.also { token = it }
    }

    /** Runs [attempt] with a token until it is not refused in a way that may pass, or for [patience]. */
    suspend fun <T> persist(patience: Duration = PATIENCE, attempt: suspend (token: String) -> T): T {
        val began = Moment()
        var failures = 0
        while (true) {
            val kept = token
            try {
                return attempt(kept ?: freshToken())
            } catch (refusal: Refused) {
                // A kept token may be that of an earlier sign-in.
                val wantsToken = refusal.code == "unauthorized"
                if (wantsToken) token = null
                if (!(refusal.mayPass || (wantsToken && kept != null)) || began.age >= patience) throw refusal
            }
            backOff(failures++, 2.seconds)
        }
    }

    /** Sends a frame for the app, with or without a connection. */
    suspend fun ask(frame: Frame): Frame = persist { post(frame, it) }

    /** A backend at level 1 would ignore a field that it lacks. */
    suspend fun requireLevel2(feature: String) = persist { token ->
        val refusal = refusalOf { json(request(url("version")), token) }
        if (refusal?.code == "not_found") throw Refused("not_configured", "The backend is too old for $feature.")
        if (refusal != null) throw refusal
    }

    suspend fun post(frame: Frame, token: String): Frame {
        val body = frame.toString().toRequestBody("application/json".toMediaType())
        return json(request(url("device")).post(body), token)
    }

    suspend fun json(request: Request.Builder, token: String): JsonObject =
        exchange(request, token) { parseObject(it.body!!.string()) ?: throw notToolbridge(it) }

    /** One request. [read] may block. Any failure of the network is `unavailable`. */
    suspend fun <T> exchange(request: Request.Builder, token: String, read: (Response) -> T): T = coroutineScope {
        request.header("Authorization", "Bearer $token").header("Toolbridge-Api", "$API_LEVEL")
        installId?.let { request.header("Toolbridge-Install-Id", URLEncoder.encode(it, "UTF-8").replace("+", "%20")) }
        val built = request.build()
        val buffered = minOf(built.body?.contentLength() ?: 0, MOST_BUFFERED_BYTES)
        val silence = SILENCE_SECONDS + buffered / SLOWEST_BYTES_PER_SECOND
        val call = withContext(threads) {
            client.newBuilder().readTimeout(silence, TimeUnit.SECONDS).build()
        }.newCall(built)
        val answer = async(threads) {
            runCatching { call.execute().use { if (it.isSuccessful) read(it) else throw refusalIn(it) } }
        }
        try {
            answer.await().getOrThrow()
        } catch (error: IOException) {
            withContext(threads) { dropIdleConnections() }
            throw unreachable(error)
        } finally {
            if (!answer.isCompleted) call.cancel()
        }
    }

    fun unreachable(error: Throwable) =
        unavailable("Cannot reach ${url("device").username("").password("")}: ${error.message ?: error.javaClass.name}")

    private fun refusalIn(response: Response): Refused {
        val body = parseObject(response.body!!.string())
        return (body?.get("error") ?: body).readOrNull<Refusal>()?.asError() ?: notToolbridge(response)
    }

    fun notToolbridge(response: Response): Refused {
        val hint = if (response.code == 403 || response.code == 404) " $CHECK_THE_PATH" else ""
        return Refused(
            if (response.code == 413) "too_large" else "unavailable",
            "${base.host} answered HTTP ${response.code}, but not as toolbridge does.$hint",
        )
    }
}
