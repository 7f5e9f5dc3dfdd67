#include "ui/qt/gallery/card_model.h"

#include "core/text/messages/gallery.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

namespace snake::qt {

QVariant CardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return translated(cardAt(index).name);
    case Qt::ToolTipRole:
        return plainToolTip(
            translated(msg::gallery::kThenLine(cardAt(index).name, detailsAt(index))));
    case Qt::AccessibleDescriptionRole: return translated(detailsAt(index));
    default: return {};
    }
}

} // namespace snake::qt
