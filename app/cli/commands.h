#pragma once

#include "app/cli/invocation.h"

namespace brick::app {

// Each command has a file of its own.
ExitStatus autoplayCommand(Invocation& invocation);
ExitStatus checkCommand(Invocation& invocation);
ExitStatus exportCommand(Invocation& invocation);
ExitStatus importCommand(Invocation& invocation);
ExitStatus inspectCommand(Invocation& invocation);
ExitStatus newCommand(Invocation& invocation);
ExitStatus publishCommand(Invocation& invocation);
ExitStatus replayCommand(Invocation& invocation);
ExitStatus runCommand(Invocation& invocation);
ExitStatus scoresCommand(Invocation& invocation);
ExitStatus solveCommand(Invocation& invocation);
ExitStatus terminalCommand(Invocation& invocation);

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
ExitStatus deviceScoresCommand(Invocation& invocation);
ExitStatus deviceSettingsCommand(Invocation& invocation);
ExitStatus deviceOffCommand(Invocation& invocation);
ExitStatus deviceFlashCommand(Invocation& invocation);
ExitStatus deviceWiringCommand(Invocation& invocation);

/// `brickphone cube` alone, or with a word that is no command.
ExitStatus cubeCommand(Invocation& invocation);
ExitStatus cubeRunCommand(Invocation& invocation);
ExitStatus cubeFlashCommand(Invocation& invocation);

} // namespace brick::app
