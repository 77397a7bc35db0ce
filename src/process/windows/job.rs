//! A job object: the processes of one tree, none of which can leave.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};
use windows_sys::core::BOOL;

use super::TreeId;

pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[derive(Default)]
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both pointers may be null, and the new handle has no other owner.
        let job = Self(unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer is to `size` bytes of the struct that the class names.
        check(unsafe {
            SetInformationJobObject(
                job.0.as_raw_handle(),
                class,
                ptr::from_ref(&limits).cast(),
                size,
            )
        })?;
        Ok(job)
    }

    pub fn id(&self) -> TreeId {
        self.0.as_raw_handle() as TreeId
    }

    pub fn take(&self, process: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle()) })
    }

    /// CPU time and peak memory. Under Wine the time reads 0, and the wall limit does the work.
    pub fn used(&self, root: &Child) -> (Duration, u64) {
        // SAFETY: each class fills the struct that it is paired with.
        let (accounts, members) = unsafe {
            let class = JobObjectBasicAccountingInformation;
            let accounts: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION = self.query(class);
            (accounts, self.query::<Members>(JobObjectBasicProcessIdList))
        };
        let others = members.ids.iter().take(members.listed as usize).map(|&id| id as u32);
        let others = others.filter(|&id| id != root.id()).filter_map(|id| {
            // SAFETY: the call takes no pointers, and the new handle has no other owner.
            let process =
                unsafe { owned(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, 0, id)) };
            Some(peak_memory(&process.ok()?))
        });
        let memory = peak_memory(root) + others.sum::<u64>();
        let accounted = (accounts.TotalUserTime + accounts.TotalKernelTime) as u64;
        (Duration::from_nanos(accounted * 100), memory)
    }

    /// # Safety
    ///
    /// `T` is the plain C struct that `class` fills.
    unsafe fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut info = T::default();
        let (place, size) = (ptr::from_mut(&mut info).cast(), size_of::<T>() as u32);
        // SAFETY: the call writes at most `size` bytes.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, place, size, ptr::null_mut());
        }
        info
    }
}

fn peak_memory(process: &impl AsRawHandle) -> u64 {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the handle is open, and the pointer is to `size` live bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory.PeakWorkingSetSize as u64
}

pub fn kill_tree(job: TreeId) {
    // SAFETY: a tree's id is its job's handle, which is open while the id is in use.
    unsafe { TerminateJobObject(job as HANDLE, 1) };
}

/// # Safety
///
/// The handle is null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check(BOOL::from(!handle.is_null()))?;
    // SAFETY: as the caller promises.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
