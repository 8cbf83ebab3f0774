#pragma once

#include "editor/files/pack_files.h"
#include "support/theme/widgets.h"

namespace brick::editor {

/// Offers work that was left unsaved, one piece at a time, without standing in anyone's way. It deletes
/// itself after the last.
class RecoveryBar : public theme::Notice {
    Q_OBJECT

public:
    /// `orphans` must not be empty.
    RecoveryBar(PackFiles& files, QList<Recovery::Orphan> orphans);

signals:
    void recovered();

private:
    void showFirst();

    QList<Recovery::Orphan> orphans_;
};

} // namespace brick::editor
