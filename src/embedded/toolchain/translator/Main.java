package parcours.translator;

import static org.objectweb.asm.Opcodes.*;

import com.googlecode.d2j.dex.*;
import com.googlecode.d2j.node.*;
import com.googlecode.d2j.reader.DexFileReader;
import com.googlecode.dex2jar.ir.IrMethod;
import com.googlecode.dex2jar.ir.expr.*;
import com.googlecode.dex2jar.ir.stmt.*;
import java.io.*;
import java.util.*;
import java.util.zip.*;
import org.objectweb.asm.*;

/** Usage: Main FRAMEWORK.jar OUT.jar DEX… */
public final class Main {
  public static void main(String[] args) throws IOException {
    DexFileNode code = new DexFileNode();
    for (int i = 2; i < args.length; i++) new DexFileReader(new File(args[i])).accept(code);
    Map<String, Hierarchy.Header> headers = new HashMap<>();
    for (DexClassNode type : code.clzs) {
      headers.put(Type.getType(type.className).getInternalName(), new Hierarchy.Header(type.access, Type.getType(type.superClass).getInternalName()));
    }
    Hierarchy hierarchy = new Hierarchy(new ZipFile(args[0]), headers);
    Map<String, ClassWriter> drafts = new TreeMap<>();
    new ExDex2Asm(new BaseDexExceptionHandler()) {
      @Override
      public void ir2j(IrMethod method, MethodVisitor target, ClzCtx context) {
        List<Value.VT> orders = List.of(Value.VT.LT, Value.VT.LE, Value.VT.GE, Value.VT.GT);
        for (Stmt step : method.stmts) {
          if (step instanceof IfStmt && step.getOp() instanceof BinopExpr test && orders.contains(test.vt) && test.getOp1() instanceof Constant) {
            step.setOp(new BinopExpr(orders.get(3 - orders.indexOf(test.vt)), test.getOp2(), test.getOp1(), test.type));
          }
        }
        super.ir2j(method, target, context);
      }
    }.convertDex(code, name -> drafts.merge(name, new ClassWriter(ClassWriter.COMPUTE_MAXS), (first, last) -> last));
    try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(new FileOutputStream(args[1])))) {
      for (String name : drafts.keySet()) {
        if (hierarchy.isShadowed(name)) continue;
        jar.putNextEntry(new ZipEntry(name + ".class"));
        jar.write(finish(name, drafts.get(name).toByteArray(), hierarchy));
      }
    }
  }

  private static byte[] finish(String className, byte[] draft, Hierarchy hierarchy) {
    ClassWriter framed = new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
      @Override
      protected String getCommonSuperClass(String one, String other) {
        return hierarchy.commonAncestor(one, other);
      }
    };
    draft[7] = V1_8;
    new ClassReader(draft).accept(new ClassVisitor(ASM9, framed) {
      @Override
      public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] exceptions) {
        return new MethodVisitor(ASM9, Loopback.confine(className, super.visitMethod(access, method, type, signature, exceptions))) {
          @Override
          public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean unused) {
            super.visitMethodInsn(opcode, owner, name, descriptor, opcode == INVOKEINTERFACE || opcode != INVOKEVIRTUAL && hierarchy.isInterface(owner));
          }
        };
      }
    }, 0);
    return framed.toByteArray();
  }
}
