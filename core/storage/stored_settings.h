#pragma once

#include "core/storage/migrations.h"

namespace brick {

/// Settings that running copies share. `Values` lists its fields in a static `transfer(fields, values)`, and
/// has `isValid()`.
template <class Values>
class StoredSettings {
public:
    StoredSettings(Store& store, Store::RecordId id) : store_(&store), id_(id), values_(load()) {}

    const Values& operator*() const { return values_; }
    const Values* operator->() const { return &values_; }

    /// Calls `edit(Values&)` on these and again on those in the store, so that whatever else another copy has
    /// changed stays.
    template <class Edit>
    void change(Edit edit) {
        change([](void* closure, Values& values) { (*static_cast<Edit*>(closure))(values); }, &edit);
    }

private:
    /// Not a template, so that the handheld holds it once and not once for each edit.
    void change(void (*edit)(void* closure, Values&), void* closure) {
        edit(closure, values_);
        const StoreLock lock(*store_);
        const Values before = load();
        Values after = before;
        edit(closure, after);
        if (after != before)
            store_->write(id_,
                          Record::of([&](TagWriter& fields) { Values::transfer(fields, after); }).bytes());
    }

    Values load() const {
        const Record record = readRecord(*store_, id_);
        TagReader fields = record.fields();
        Values values;
        Values::transfer(fields, values);
        return fields.isOk() && values.isValid() ? values : Values();
    }

    Store* store_;
    Store::RecordId id_;
    Values values_;
};

} // namespace brick
