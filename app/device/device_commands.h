#pragma once

#include "app/cli/invocation.h"

namespace brick::app {

/// `brickphone device` alone, or with a word that is no command.
ExitStatus deviceCommand(Invocation& invocation);

ExitStatus deviceListCommand(Invocation& invocation);
ExitStatus deviceInfoCommand(Invocation& invocation);
ExitStatus devicePushCommand(Invocation& invocation);
ExitStatus devicePullCommand(Invocation& invocation);
ExitStatus deviceBackupCommand(Invocation& invocation);
ExitStatus deviceRestoreCommand(Invocation& invocation);
ExitStatus devicePressCommand(Invocation& invocation);
ExitStatus deviceScreenshotCommand(Invocation& invocation);
ExitStatus deviceFlashCommand(Invocation& invocation);

} // namespace brick::app
