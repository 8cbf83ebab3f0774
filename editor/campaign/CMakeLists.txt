brickphone_library(editor_campaign
    SOURCES
        campaign_editor.cpp card_form.cpp difficulty_curve.cpp name_combo.cpp solution_keeper.cpp stage_editor.cpp
        stage_gallery.cpp stage_reports.cpp
    LINKS editor_playtest)
