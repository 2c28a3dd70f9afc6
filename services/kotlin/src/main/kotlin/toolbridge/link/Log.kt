package toolbridge.link

import java.util.logging.Logger

/** Android passes this on to Logcat. */
internal val log: Logger = Logger.getLogger("toolbridge")
