@ Where Symbian OS 6.0 and 7.0s export each call. Every ordinal has at least two public sources.

#include "epoc/runtime/macros.inc"

#define EUSER "EUSER[100039e5].DLL"
#define EFSRV "EFSRV[100039e4].DLL"
#define FBSCLI "FBSCLI[10003a15].DLL"
#define WS32 "WS32[10003b21].DLL"

import EUSER, 1582, CBase_new
import EUSER, 1504, CBase_delete
import EUSER, 746, CTrapCleanup_New
import EUSER, 1254, CTrapCleanup_destroy
import EUSER, 172, RHandleBase_Close
import EUSER, 292, RProcess_Create
import EUSER, 953, RProcess_Resume
import EUSER, 23, RTimer_After
import EUSER, 151, RTimer_Cancel
import EUSER, 284, RTimer_CreateLocal
import EUSER, 531, TTime_HomeTime
import EUSER, 45, User_Alloc
import EUSER, 132, User_Beep
import EUSER, 397, User_Exit
import EUSER, 476, User_Free
import EUSER, 809, User_Panic
import EUSER, 875, User_ReAlloc
import EUSER, 1209, User_WaitForAnyRequest
import EUSER, 1210, User_WaitForRequest

import EFSRV, 1, CDir_at
import EFSRV, 24, CDir_Count
virtual 8, CDir_destroy
import EFSRV, 15, RFile_Close
import EFSRV, 25, RFile_Create
import EFSRV, 50, RFile_Flush
import EFSRV, 121, RFile_Open
import EFSRV, 136, RFile_Read
import EFSRV, 151, RFile_Replace
import EFSRV, 162, RFile_Seek
import EFSRV, 185, RFile_Size
import EFSRV, 194, RFile_Write
import EFSRV, 18, RFs_Connect
import EFSRV, 29, RFs_Delete
import EFSRV, 39, RFs_Entry
import EFSRV, 57, RFs_GetDir
import EFSRV, 86, RFs_MkDir
import EFSRV, 85, RFs_MkDirAll
import EFSRV, 146, RFs_Rename
import EFSRV, 150, RFs_Replace
import EFSRV, 155, RFs_RmDir

import FBSCLI, 135, CFbsBitmap_init
import FBSCLI, 16, CFbsBitmap_Create
import FBSCLI, 17, CFbsBitmap_DataAddress
import FBSCLI, 79, CFbsBitmap_LockHeap
import FBSCLI, 123, CFbsBitmap_UnlockHeap
import FBSCLI, 130, CFbsBitmap_destroy

import WS32, 3, CWindowGc_Activate
import WS32, 15, CWindowGc_BitBlt
import WS32, 59, CWindowGc_Deactivate
import WS32, 266, CWindowGc_destroy
import WS32, 276, CWsScreenDevice_init
import WS32, 47, CWsScreenDevice_Construct
import WS32, 57, CWsScreenDevice_CreateContext
import WS32, 75, CWsScreenDevice_DisplayMode
import WS32, 243, CWsScreenDevice_SizeInPixels
import WS32, 263, CWsScreenDevice_destroy
import WS32, 284, RWindow_init
import WS32, 11, RWindow_BeginRedraw
import WS32, 51, RWindow_Construct
import WS32, 103, RWindow_EndRedraw
import WS32, 143, RWindow_Invalidate
import WS32, 190, RWindow_SetBackgroundColor
import WS32, 291, RWindowBase_Activate
import WS32, 162, RWindowBase_PointerFilter
import WS32, 204, RWindowBase_SetExtentErr
import WS32, 222, RWindowBase_SetPointerGrab
import WS32, 225, RWindowBase_SetRequiredDisplayMode
import WS32, 272, RWindowGroup_init
import WS32, 45, RWindowGroup_Construct
import WS32, 210, RWindowGroup_SetName
import WS32, 35, RWindowTreeNode_Close
import WS32, 99, RWindowTreeNode_EnableOnEvents
import WS32, 211, RWindowTreeNode_SetOrdinalPosition
import WS32, 268, RWsSession_init
import WS32, 74, RWsSession_Close
import WS32, 43, RWsSession_Connect
import WS32, 105, RWsSession_EventReady
import WS32, 104, RWsSession_EventReadyCancel
import WS32, 108, RWsSession_FindWindowGroupIdentifier
import WS32, 109, RWsSession_Flush
import WS32, 118, RWsSession_GetEvent
import WS32, 129, RWsSession_GetRedraw
import WS32, 171, RWsSession_RedrawReady
import WS32, 170, RWsSession_RedrawReadyCancel
import WS32, 239, RWsSession_SetWindowGroupOrdinalPosition
