#include "ui/qt/packs/map_picker.h"

#include "core/profile/profile.h"
#include "core/text/messages/common.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/gallery/gallery_model.h"
#include "ui/qt/gallery/gallery_view.h"

#include <QBoxLayout>

namespace snake::qt {

MapPicker::MapPicker(const Profile& profile, QWidget* parent)
    : QDialog(parent)
    , m_model(new GalleryModel(profile.maps(), this))
    , m_view(new GalleryView(*m_model))
{
    bindText(this, &QWidget::setWindowTitle, message("Add maps"));
    m_model->setRecords(profile.progress().levels());
    m_model->reload();
    m_model->setReading(true);
    m_view->setSelectionMode(QAbstractItemView::MultiSelection);
    m_view->selectionModel()->setCurrentIndex(m_model->index(int{kFieldMapIds.size()}),
                                              QItemSelectionModel::NoUpdate);

    QPushButton* add = makeButton({}, Role::PrimaryButton);
    QPushButton* cancel = makeButton(msg::kCancel);
    const auto showCount = [this, add] {
        const qsizetype count = m_view->picked().size();
        add->setText(translated(count == 0 ? Text(message("maps to a pack", "Add"))
                                           : plural("Add %1 map", "Add %1 maps")(count)));
        add->setEnabled(count > 0);
    };
    keepTranslated(this, showCount);
    connect(m_view, &GalleryView::pickedChanged, this, showCount);
    connect(m_view, &GalleryView::chosen, this, [this] {
        // Enter, which is also a gamepad's A, takes the map in hand along with those picked.
        m_view->selectionModel()->select(m_view->currentIndex(), QItemSelectionModel::Select);
        accept();
    });
    connect(add, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(
        makeParagraph(message("Click maps in the order of play, or pick them with Space."),
                      Role::Muted),
        1);
    foot->addWidget(add);
    foot->addWidget(cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_view, 1);
    column->addLayout(foot);
    resize(parent->window()->size() - QSize(30, 50));
    m_view->setFocus();
}

Result<std::vector<Map>> MapPicker::maps() const
{
    return m_model->mapsAt(m_view->picked());
}

} // namespace snake::qt
