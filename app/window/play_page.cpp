#include "app/window/play_page.h"

#include <QVBoxLayout>

namespace brick::app {

using namespace emulator;

PlayPage::PlayPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent), preferences_(preferences), phone_(new PhoneWidget(preferences)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(phone_, 1);
    setFocusProxy(phone_);

    const auto showAids = [this] {
        const Options& options = preferences_.options();
        phone_->setPresentation({phone_->presentation().view, options.showsHints, options.showsPad});
    };
    connect(&preferences, &Preferences::changed, this, showAids);
    showAids();
    phone_->setView(preferences.options().view);
}

void PlayPage::chooseView(View view) {
    phone_->setView(view);
    preferences_.change([view](Options& options) { options.view = view; });
    emit viewChosen();
}

} // namespace brick::app
