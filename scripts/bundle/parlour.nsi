; The Windows installer. It needs no administrator, and never touches the player's data folder.
; installers.py defines APP, ICON, OUT, VERSION and SIZE_KB.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Parlour.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Parlour will be removed. Your players, games and records stay."

Name Parlour
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Parlour ${VERSION}"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows keeps a running program's file, and half an app must not be left behind.
!macro REMOVE_APP
  ${Do}
    Delete "$INSTDIR\Parlour.exe"
    ${IfNot} ${FileExists} "$INSTDIR\Parlour.exe"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Parlour is running. Close it first." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
    !insertmacro REMOVE_APP
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\Parlour.exe"
  WriteRegStr HKCU "${KEY}" DisplayName Parlour
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Parlour.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro REMOVE_APP
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parlour.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
