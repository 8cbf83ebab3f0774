#pragma once

#include "app/cli/invocation.h"
#include "app/window/pages.h"
#include "core/snake/page.h"
#include "emulator/preferences.h"
#include "pack/pack_reader.h"

namespace brick::app {

/// What the command line asks of the window. It is read before any display is opened.
struct Launch {
    /// A pack or a replay; empty if none was named.
    QString path;
    /// What the file holds, if it is a pack.
    std::optional<ReadPack> pack;
    /// These two stand in for the saved settings, without changing them.
    std::optional<emulator::View> view;
    std::optional<emulator::LcdPainter> painter;
    snake::Page start = snake::Page::Title;
    /// Which of the window's Pages to open on.
    int page = Pages::kPlay;
    /// Empty for the system's.
    QString language;
};

/// `brickphone [PACK]`.
Launch readPlayLaunch(Invocation& invocation);

/// `brickphone edit [PACK]`.
Launch readEditLaunch(Invocation& invocation);

/// If `launch` names no file, gives it the pack that was open last. One that is missing or damaged is left
/// out, and the result says so.
[[nodiscard]] QString reopenLastPack(Launch& launch, emulator::Preferences& preferences);

/// Opens the window, and returns when it has closed. No QCoreApplication may exist.
ExitStatus runWindow(Launch launch, int& argc, char** argv);

} // namespace brick::app
