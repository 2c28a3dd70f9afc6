package toolbridge.calls

import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.withContext
import toolbridge.Rejection
import toolbridge.files.Transfers
import toolbridge.journal.Journal
import toolbridge.link.Gateway
import toolbridge.tools.Tool
import toolbridge.wire.Welcome
import toolbridge.wire.frame
import toolbridge.wire.read
import toolbridge.wire.refusalOf
import java.io.File
import java.util.concurrent.atomic.AtomicInteger

/** What all the runs of one device share. */
internal class Setup(val gateway: Gateway, private val stateDir: File, val concurrency: Int) {
    init {
        require(concurrency > 0) { "The concurrency must be at least 1, not $concurrency." }
    }

    val transfers = Transfers(gateway)
    val tools = MutableStateFlow(emptyMap<String, Tool>())
    val rejected = MutableStateFlow(emptyList<Rejection>())
    val signOuts = MutableStateFlow(0)
    val signOutsUnderWay = AtomicInteger()

    fun journalOf(welcome: Welcome) = Journal(stateDir, welcome.userId, welcome.installId)
}

internal suspend fun signOut(setup: Setup) {
    val gateway = setup.gateway
    val welcome = gateway.persist { gateway.post(gateway.hello(it, tools = null), it) }.read<Welcome>()
    setup.signOutsUnderWay.incrementAndGet()
    try {
        // If the reply is lost, the repeat finds the install revoked.
        val refusal = refusalOf { gateway.ask(frame("sign_out")) }
        if (refusal != null && (refusal.code != "unauthorized" || refusal.isTokenExpired)) throw refusal
        setup.signOuts.update { it + 1 }
    } finally {
        setup.signOutsUnderWay.decrementAndGet()
    }
    withContext(Dispatchers.IO) { setup.journalOf(welcome).erase() }
}
